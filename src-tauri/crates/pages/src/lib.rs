//! The pages for phones and browser displays. They are built apart from the GM's, so none of the
//! GM's code is on the network.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "../../../ui/dist/network"]
struct Built;

/// A file's media type and bytes.
pub fn file(path: &str) -> Option<(String, Cow<'static, [u8]>)> {
    Built::get(path).map(|file| (file.metadata.mimetype().to_owned(), file.data))
}
