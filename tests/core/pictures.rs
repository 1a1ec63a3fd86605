//! Checking pictures, and the copies that screens get.

use std::{fs, io::Cursor};

use base64::prelude::*;
use image::{
    GenericImageView, ImageEncoder, ImageFormat, Rgb, RgbImage, codecs::jpeg::JpegEncoder,
};
use obverse_rules::{Audience, Refusal, notebook::markdown::pictures_in};
use obverse_table::{FileRequest, Format, Query};
use serde_json::json;

use crate::{
    prep::{note, share},
    support::*,
};

fn add(table: &mut TestCampaign, bytes: &[u8]) -> Result<String, Refusal> {
    let file = table.folder.path().join("Photo.jpg");
    fs::write(&file, bytes).unwrap();
    table.session_mut().add_pictures("map".into(), &[file])?;
    Ok(table.session().campaign().pictures().last().unwrap().into())
}

fn with_a_note() -> TestCampaign {
    let mut table = TestCampaign::new();
    table.gm(note("map", "Map", ""));
    table
}

/// Red on the left as it is stored, which its metadata says is the top.
fn sideways_photo(width: u32, height: u32) -> Vec<u8> {
    let pixels =
        RgbImage::from_fn(width, height, |x, _| Rgb([if x < width / 2 { 255 } else { 0 }, 0, 0]));
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    let exif =
        b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0\xFF\xD9 taken at home";
    encoder.set_exif_metadata(exif.into()).unwrap();
    encoder.encode_image(&pixels).unwrap();
    bytes
}

#[test]
fn screens_get_an_upright_fitted_copy_without_metadata_and_the_original_is_kept() {
    let (mut table, photo) = (with_a_note(), sideways_photo(3200, 100));
    let id = add(&mut table, &photo).unwrap();
    assert!(table.session().picture(Audience::Gm, &id).unwrap().1 == photo);

    let desk = table.in_window();
    assert!(desk.picture(Audience::Table, &id).is_none());
    let (media_type, bytes) = desk.picture(Audience::Gm, &id).unwrap();
    let copy = image::load_from_memory(&bytes).unwrap();
    assert_eq!((media_type, copy.dimensions()), ("image/jpeg", (80, 2560)));
    assert!(copy.get_pixel(40, 10)[0] > 200 && copy.get_pixel(40, 2550)[0] < 50);
    assert!(!String::from_utf8_lossy(&bytes).contains("at home"));
}

#[test]
fn a_picture_that_is_cut_short_is_refused_in_every_format() {
    let (mut table, speckles) = (with_a_note(), noise(1, 64 * 64 * 3).into_bytes());
    let pixels = RgbImage::from_raw(64, 64, speckles).unwrap();
    let encoded =
        [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP].map(|format| {
            let mut bytes = Vec::new();
            pixels.write_to(&mut Cursor::new(&mut bytes), format).unwrap();
            bytes
        });
    for whole in encoded.into_iter().chain([sideways_photo(640, 640)]) {
        let refusal = add(&mut table, &whole[..whole.len() * 3 / 4]).unwrap_err();
        refusal.says("“Photo.jpg”: The picture is damaged or cut short");
        add(&mut table, &whole).unwrap();
    }
}

#[test]
fn a_picture_of_over_a_hundred_megapixels_is_refused_by_its_header() {
    // A header for 30,000 by 30,000 pixels, with its checksum, and the start of its data.
    let vast = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x75\x30\0\0\x75\x30\x08\x02\0\0\0\xe9\x45\x6f\xed\0\0\0\x09IDAT";
    let refusal = add(&mut with_a_note(), vast).unwrap_err();
    assert_eq!(refusal.code, Limit, "{refusal}");
    refusal.says("30000 by 30000");
}

#[test]
fn a_broken_picture_that_a_release_stored_is_kept_through_exports_and_backups() {
    let mut table = with_a_note();
    let id = table.add_picture("map", "");
    let broken = b"\x89PNG\r\n\x1a\nhalf a marsh";
    table.close();
    fs::remove_dir_all(table.backups()).unwrap();
    let db = rusqlite::Connection::open(table.path()).unwrap();
    db.execute("UPDATE pictures SET bytes = ?", [broken]).unwrap();
    table.reopen();
    assert_eq!(table.files_holding(&["half a marsh"]).len(), 2);
    assert!(table.session().picture(Audience::Gm, &id).unwrap().1 == broken);

    let mut copy = TestCampaign::new();
    copy.import_json(&table.export_json()).unwrap();
    assert!(copy.files_holding(&["half a marsh"]).contains(&copy.path()));
}

#[test]
fn a_recap_holds_a_picture_once_however_often_it_is_used() {
    let mut table = with_a_note();
    let id = add(&mut table, &sideways_photo(64, 32)).unwrap();
    let body = format!("![Map](picture:{id})\n\n").repeat(100);
    table.gm(json!({"type": "edit_note", "id": "map", "body": body}));
    table.gm(share("map", true));
    let page = table.session().export(Format::Html).unwrap();
    assert_eq!((page.matches("data:image/jpeg").count(), page.matches("<img").count()), (1, 100));
}

#[test]
fn a_picture_goes_in_at_the_caret_and_stays_secret_in_a_secret_passage() {
    let mut table = TestCampaign::new();
    let (before, after) = ("🌊 Low water\n\n> [!secret] ", "\n\nAfter");
    table.gm(note("map", "Map", &format!("{before}{after}")));
    table.gm(share("map", true));
    let file = table.folder.path().join("Plan.png");
    fs::write(&file, png("plan")).unwrap();
    let mut desk = table.in_window();
    let (note, at) = (|| "map".into(), before.encode_utf16().count());
    let pictures = vec![BASE64_STANDARD.encode(png("pasted"))];
    desk.run_file_request(FileRequest::PastePictures { note: note(), at, pictures }).unwrap();
    desk.run_file_request(FileRequest::InsertPictures { note: note(), at, paths: vec![file] })
        .unwrap();
    let pictures = vec![BASE64_STANDARD.encode("words")];
    desk.run_file_request(FileRequest::PastePictures { note: note(), at, pictures }).unwrap_err();

    let answer = json!(desk.look_up(Query::Note { id: note() }).unwrap());
    let body = answer["note"]["body"].as_str().unwrap();
    assert!(
        body.starts_with(&format!("{before}![")) && body.ends_with(&format!("){after}")),
        "{body}"
    );
    let reaches =
        |audience| pictures_in(body).filter(|id| desk.picture(audience, id).is_some()).count();
    assert_eq!([Audience::Gm, Audience::Table].map(reaches), [2, 0]);
}
