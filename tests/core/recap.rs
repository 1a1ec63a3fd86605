use obverse_table::Format;
use serde_json::json;

use crate::{
    cli::run,
    mirror_match::{self, SECRETS},
    prep::*,
    support::*,
};

#[test]
fn a_recap_holds_what_the_table_knows_and_nothing_else() {
    let mut table = mirror_match::before("destroy_secrets", 1);
    let recaps = |table: &TestCampaign| {
        [Format::Markdown, Format::Html].map(|format| table.session().export(format).unwrap())
    };
    let before = recaps(&table);
    // Private lines, even on another day, make no evening of the table's.
    table.session_mut().set_time(|| 30 * 86_400);
    some_prep().into_iter().for_each(|action| drop(table.gm(action)));
    table.add_picture("handout", "a chart");
    assert_eq!(recaps(&table), before);

    table.gm(json!({"type": "start_scene", "id": "s"}));
    table.gm(tick("tide", 3));
    table.close();
    for format in ["markdown", "html"] {
        let recap = run(&table, "export", &["--format", format]).unwrap();
        for known in
            ["GREED/generosity", "Rent day at the laundry", "? of 4", "Low water at", "Evening 2"]
        {
            assert!(recap.contains(known), "{known} is not in {recap}");
        }
        for secret in SECRETS.iter().chain(&["private", "3 of 4"]) {
            assert!(!recap.to_lowercase().contains(&secret.to_lowercase()), "{secret}");
        }
        assert_eq!(
            recap.contains("<svg") && recap.contains("src=\"data:image/png"),
            format == "html"
        );
    }
}

#[test]
fn users_text_stays_text_in_a_recap() {
    const NASTY: &str = "<b>x</b> ![a](http://e.org/a) *y* &amp; `z`";
    let mut table = TestCampaign::with(&[NASTY]);
    table.gm(json!({"type": "rename_campaign", "title": NASTY}));
    table.gm(add_clock(NASTY, 4, "shown"));
    for (id, text) in [("a", "1. one\n# two"), ("b", "- three"), ("c", "---")] {
        table.gm(json!({"type": "add_line", "id": id, "text": text, "public": true}));
    }
    table.gm(note("n", NASTY, "<script>x</script>\n\n![a](http://e.org/a)"));
    table.gm(share("n", true));

    let markdown = table.session().export(Format::Markdown).unwrap();
    let mut rendered = String::new();
    pulldown_cmark::html::push_html(&mut rendered, pulldown_cmark::Parser::new(&markdown));
    for page in [rendered, table.session().export(Format::Html).unwrap()] {
        assert_eq!(
            page.matches("&lt;b&gt;x&lt;/b&gt; ![a](http://e.org/a) *y* &amp;amp; `z`</h").count(),
            2,
            "{page}"
        );
        for tag in ["<b>x", "<script", "<img", "<a ", "<em", "<code", "<ol", "<hr"] {
            assert!(!page.contains(tag), "{tag} is in {page}");
        }
    }
}
