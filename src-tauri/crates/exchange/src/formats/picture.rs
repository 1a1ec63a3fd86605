//! The pictures that a campaign accepts.

use base64::{Engine, prelude::BASE64_STANDARD};
use obverse_rules::{Code, Picture, Refusal, limits, prep::markdown};
use sha2::{Digest, Sha256};

use super::fitting;
pub use super::fitting::fitted;

/// The picture's media type, judged by its bytes. SVG is not accepted, since it can hold script.
pub fn media_type(bytes: &[u8]) -> Option<&'static str> {
    let found = infer::get(bytes)?.mime_type();
    ["image/png", "image/jpeg", "image/gif", "image/webp"].contains(&found).then_some(found)
}

/// Checks a picture that is being added, by decoding all of it.
pub fn read(bytes: Vec<u8>) -> Result<Picture, Refusal> {
    if bytes.len() > limits::PICTURE {
        return Code::Limit.refuse("A picture can be at most 20 MB. Use a smaller one.");
    }
    let picture = stored(bytes)?;
    fitting::check(&picture.bytes)?;
    Ok(picture)
}

/// The same as [`read`], for a picture from the clipboard.
pub fn read_base64(text: &str) -> Result<Picture, Refusal> {
    let unreadable = |_| Code::Invalid.because("The picture arrived damaged. Copy it again.");
    read(BASE64_STANDARD.decode(text).map_err(unreadable)?)
}

/// Takes a picture that a campaign has held, whatever its state. Its id is a hash of its bytes, so
/// the same picture is stored only once.
pub(crate) fn stored(bytes: Vec<u8>) -> Result<Picture, Refusal> {
    if media_type(&bytes).is_none() {
        return Code::Invalid.refuse("It is not a PNG, JPEG, GIF or WebP picture. Save it as one.");
    }
    let digest = Sha256::digest(&bytes);
    let digits = digest.iter().take(markdown::PICTURE_ID_LENGTH / 2);
    let id = digits.map(|byte| format!("{byte:02x}")).collect();
    Ok(Picture { id, bytes })
}

/// The Markdown that puts a picture in a note. The file's name is left out, since the note may be
/// shared.
pub fn in_markdown(picture: &Picture) -> String {
    format!("![A picture]({}{})", markdown::PICTURE, picture.id)
}

pub(crate) fn data_address(bytes: &[u8]) -> Option<String> {
    let media_type = media_type(bytes)?;
    Some(format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes)))
}
