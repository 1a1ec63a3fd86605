//! A folder that the campaign has not met before.

use super::*;
use crate::{cli::run, imports::sample};

#[test]
fn a_folder_comes_in_with_its_folders_links_and_pictures_as_one_step() {
    let (vault, mut table) = (Vault::new(), TestCampaign::with(&["North"]));
    let (untouched, seen) = (files(&vault.path()), table.view("table"));
    let preview = import(&mut table, &vault.path());
    assert_eq!(preview["others"], json!(["3 new private notes in 2 folders, with 2 pictures"]));
    assert_eq!(
        preview["left_out"],
        json!(["Torn chart.png: It is missing, and Places/Lighthouse.md uses it."])
    );
    assert_eq!(each(&preview["offers"], "name"), json!(["Douse the lamp", "Bribe the Keepers"]));
    assert_eq!(paths(&mut table), ["Crews/Keepers", "Crews/Wreckers", "Places/Lighthouse"]);
    assert_eq!(body(&mut table, "Crews/Keepers"), "");
    assert_eq!(links(&mut table, "Places/Lighthouse"), ["Crews/Wreckers"]);
    assert_eq!(links(&mut table, "Crews/Wreckers")[..2], ["Places/Lighthouse", "Crews/Keepers"]);
    assert_eq!(pictures(&mut table, "Places/Lighthouse"), [png("stairs")]);
    assert_eq!(pictures(&mut table, "Crews/Wreckers"), [png("mayor")]);
    assert_eq!((clocks(&mut table).len(), table.view("table")), (0, seen));
    assert_eq!(files(&vault.path()), untouched);

    assert_eq!(table.view("gm")["undo"]["label"], "import Coast");
    table.undo();
    assert!(paths(&mut table).is_empty());
    table.redo();
    table.reopen();
    assert_eq!(pictures(&mut table, "Places/Lighthouse"), [png("stairs")]);
}

#[test]
fn a_ticked_offer_is_a_hidden_clock_linked_to_its_note_in_the_same_step() {
    let (vault, mut table) = (Vault::new(), TestCampaign::new());
    let offers = import(&mut table, &vault.path())["offers"].take();
    table.undo();
    try_import(&mut table, &vault.path(), &[&offers[1]]).unwrap();
    assert_eq!(clocks(&mut table), ["Wreckers|Bribe the Keepers|0/4|hidden"]);
    let view = table.view("gm");
    assert_eq!(view["notes"][1]["clocks"], each(&view["clocks"], "id"));
    assert!(!table.table_reads("Bribe"));
    assert_eq!(import(&mut table, &vault.path())["offers"], json!([offers[0]]));
    table.undo();
    assert!(clocks(&mut table).is_empty() && paths(&mut table).is_empty());
}

#[test]
fn the_command_line_creates_the_campaign_and_only_lists_the_offers() {
    let (vault, mut table) = (Vault::new(), TestCampaign::new());
    table.close();
    fs::remove_file(table.path()).unwrap();
    assert_eq!(
        run(&table, "import", &[vault.path().to_str().unwrap()]).unwrap(),
        "Coast (A folder of notes)
  3 new private notes in 2 folders, with 2 pictures
  Could be a clock: Douse the lamp 0/6, in Wreckers
  Could be a clock: Bribe the Keepers 0/4, in Wreckers
  Left out: Torn chart.png: It is missing, and Places/Lighthouse.md uses it.
"
    );
    table.reopen();
    assert_eq!((paths(&mut table).len(), clocks(&mut table).len()), (3, 0));
}

#[test]
fn only_iron_vault_and_the_clock_plugin_make_clocks() {
    let (vault, mut table) = (Vault::empty(), TestCampaign::new());
    vault.write("Clocks/Gale.md", iron_vault_clock(2));
    vault.write("Ships.md", "name,segments\nGull,4\n");
    vault.write(".obsidian/plugins/progress-clocks/data.json", sample("obsidian.json"));
    vault.write(".obsidian/plugins/calendar/data.json", "not JSON");
    vault.write(".obsidian/workspace.json", "{}");
    let preview = import(&mut table, &vault.path());
    assert_eq!(clocks(&mut table), ["Crews|Mutiny|4/6|hidden", "|The gale|2/6|hidden"]);
    assert_eq!(paths(&mut table), ["Ships"]);
    assert!(list(&preview["others"]).contains(&json!("Counter: Rum 2, hidden")));
    assert_eq!(each(&table.view("gm")["trackers"], "group"), json!(["Crews"]));
}

#[test]
fn all_that_cannot_be_read_is_listed_at_once_and_the_rest_comes_in() {
    let (vault, mut table) = (Vault::empty(), TestCampaign::new());
    vault.write("Good.md", "![[Broken.png]] ![](Gone%20away.jpg) ![](https://example.com/far.png)");
    vault.write("Broken.png", &png("")[..30]);
    vault.write("Binary.md", [1, 2, 3, 4, 5]);
    vault.write("Endless.md", "word ".repeat(300_000));
    vault.write("Bad clock.md", iron_vault_clock(9));
    vault.write("Rules.pdf", "%PDF-1.4");
    vault.write("Unused.png", png("unused"));
    vault.write(".DS_Store", [0]);
    vault.write("Thumbs.db", [0]);
    let preview = import(&mut table, &vault.path());
    let lines = list(&preview["left_out"]).iter().filter_map(Value::as_str);
    assert_eq!(
        lines.filter_map(|line| line.split(':').next()).collect::<Vec<_>>().join(", "),
        "Bad clock.md, Binary.md, Endless.md, Broken.png, Gone away.jpg, Rules.pdf, Unused.png"
    );
    assert_eq!(paths(&mut table), ["Good"]);
}

#[test]
fn a_picture_is_found_however_it_is_named_and_stays_as_secret_as_it_was() {
    let (vault, mut table) = (Vault::empty(), TestCampaign::new());
    vault.write("Map.png", png("top"));
    vault.write("Bay/img/Map.png", png("bay"));
    vault.write("Bay/Cafe\u{301} sign.PNG", png("sign"));
    vault.write("Bay/Traitor.png", png("traitor"));
    let text = "![[map.png]] ![](img/Map.png) ![Chart](../Map.png \"Old\") ![](<Café sign.png>)

| a | b |
| - | - |
| ![[img/Map.png\\|80]] | ![][sign] |

`![[Map.png]]` <!-- ![[Traitor.png]] --> %% ![[Traitor.png]] %%

[sign]: Caf%C3%A9%20sign.PNG
";
    vault.write("Bay/Quay.md", text);
    assert_eq!(import(&mut table, &vault.path())["left_out"], json!([]));
    let expected = ["top", "bay", "top", "sign", "bay", "sign", "traitor", "traitor"];
    assert_eq!(pictures(&mut table, "Bay/Quay"), expected.map(png));

    edit(&mut table, "Bay/Quay", json!({"shared": true}));
    let campaign = table.session().campaign();
    let shared: Vec<bool> = campaign.pictures().map(|id| campaign.shares_picture(id)).collect();
    assert_eq!(shared, expected.map(|name| name != "traitor"));
}

#[test]
fn a_note_reads_the_same_however_it_was_saved() {
    let text = format!("{WRECKERS}\nSeñor Müller est déjà au café, près de la fenêtre.\n");
    let savings: [Vec<u8>; 5] = [
        text.clone().into(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.chars().map(|c| c as u8).collect(),
    ];
    let (vault, mut table) = (Vault::new(), TestCampaign::new());
    for (number, bytes) in savings.iter().enumerate() {
        vault.write(&format!("{number}.{}", ["md", "MD", "markdown", "txt", "md"][number]), bytes);
    }
    import(&mut table, &vault.path());
    for number in 1..savings.len() {
        assert_eq!(body(&mut table, &number.to_string()), body(&mut table, "0"));
    }
}

#[test]
fn a_single_file_is_a_note_or_a_table_as_the_gm_says() {
    let (vault, mut table) = (Vault::empty(), TestCampaign::new());
    vault.write("Ships.txt", "name,segments\nGull,4\n");
    let path = vault.path().join("Ships.txt");
    table.close();
    let report = run(&table, "import", &[path.to_str().unwrap(), "--as", "note"]).unwrap();
    assert!(report.contains("It could also be read with --as table."), "{report}");
    table.reopen();
    assert_eq!((paths(&mut table).len(), clocks(&mut table).len()), (1, 0));
    table.session_mut().import(&ImportBatch::read(&[Source::Table(path)]).unwrap()).unwrap();
    assert_eq!((paths(&mut table).len(), clocks(&mut table).len()), (1, 1));
}
