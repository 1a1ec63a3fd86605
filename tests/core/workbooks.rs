//! Excel's and LibreOffice's workbooks, through `obverse-cli import`.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use crate::imports::{clocks, import};

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A sheet of notes, then one whose cells are written as "B2=text".
fn xlsx(cells: &[&str]) -> Vec<u8> {
    let sheet = |cells: &[&str]| {
        let cell = |cell: &&str| match cell.split_once('=').unwrap() {
            (at, n) if n.parse::<f64>().is_ok() => format!("<c r='{at}'><v>{n}</v></c>"),
            (at, text) => format!("<c r='{at}' t='inlineStr'><is><t>{text}</t></is></c>"),
        };
        let cells: String = cells.iter().map(cell).collect();
        format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>")
    };
    let link = |id: &str, kind: &str, to: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!("<Relationship Id='{id}' Type='{kinds}/{kind}' Target='{to}'/>")
    };
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let sheets = ["a", "b"].map(|id| link(id, "worksheet", &format!("worksheets/{id}.xml")));
    zipped(&[
        ("_rels/.rels", &links(link("w", "officeDocument", "xl/workbook.xml"))),
        ("xl/_rels/workbook.xml.rels", &links(sheets.concat())),
        (
            "xl/workbook.xml",
            "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>\
             <sheets><sheet name='Notes' r:id='a'/><sheet name='Reef' r:id='b'/></sheets></workbook>",
        ),
        ("xl/worksheets/a.xml", &sheet(&["A1=Bring snacks", "XFD1048576=x"])),
        ("xl/worksheets/b.xml", &sheet(cells)),
    ])
}

/// A header, then these rows.
fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><table:table table:name='Reef'>\
         <table:table-row>{}{}</table:table-row>{rows}</table:table></office:document-content>",
        text_cell("Name", 1),
        text_cell("Segments", 1),
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

fn text_cell(text: &str, repeats: u32) -> String {
    format!(
        "<table:table-cell table:number-columns-repeated='{repeats}' office:value-type='string'>\
         <text:p>{text}</text:p></table:table-cell>"
    )
}

fn row(cells: &str, repeats: u32) -> String {
    format!("<table:table-row table:number-rows-repeated='{repeats}'>{cells}</table:table-row>")
}

#[test]
fn a_workbook_reads_as_its_csv_would() {
    let book = xlsx(&["B1=My clocks", "B3=Name", "C3=Segments", "B4= Fog &amp; rain ", "C4=6.0"]);
    let (report, mut table) = import("download", book).unwrap();
    assert_eq!(clocks(&mut table), ["|Fog & rain|0/6|hidden"]);
    assert!(report.contains("Left out: The sheet “Notes”"), "{report}");

    // LibreOffice pads a formatted sheet to its full size.
    let blank = "<table:table-cell table:number-columns-repeated='16382'/>";
    let fog = text_cell("Fog", 1) + "<table:table-cell office:value='6'/>" + blank;
    let (_, mut table) = import("a.ods", ods(&(row(&fog, 1) + &row(blank, 1_048_574)))).unwrap();
    assert_eq!(clocks(&mut table), ["|Fog|0/6|hidden"]);
}

#[test]
fn a_wrong_or_huge_workbook_is_refused_with_the_cause() {
    let sound = xlsx(&["A1=name", "B1=size", "A2=Fog", "B2=4"]);
    for (bytes, says) in [
        (xlsx(&["A1=name", "B1=size", "A7=Fog", "B7=4.5"]), "“Reef”: Row 7: segments is “4.5”"),
        (xlsx(&["A1=Fog", "B1=4"]), "No row has the headings"),
        (sound[..sound.len() / 2].to_vec(), "not a workbook"),
        (zipped(&[("Reef.md", "A note")]), "unzip it first"),
        (zipped(&[("xl/sharedStrings.xml", &" ".repeat(65 << 20))]), "64 MB unpacked"),
        (ods(&row(&text_cell("x", 90), 1_000_000)), "2,000,000 cells"),
        (ods(&row(&text_cell(&"x".repeat(9_000), 1), 100_000)), "64 MB unpacked"),
    ] {
        let complaint = import("a.xlsx", bytes).err().unwrap();
        assert!(complaint.contains(says), "{complaint}");
    }
}
