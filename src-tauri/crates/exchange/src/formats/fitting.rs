//! Decoding pictures: to check them, and to make the copy that screens and phones get.

use std::{
    io::Cursor,
    sync::{Mutex, PoisonError},
};

use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Limits,
    codecs::jpeg::JpegEncoder, metadata::Orientation,
};
use obverse_rules::{Code, Refusal, limits};

/// The longest side of a copy, in pixels.
const SIDE: u32 = 2560;
const QUALITY: u8 = 85;

/// A decoded picture can take hundreds of megabytes, so there is only one at a time.
static DECODING: Mutex<()> = Mutex::new(());

struct Decoded {
    image: DynamicImage,
    format: ImageFormat,
    orientation: Orientation,
    has_metadata: bool,
}

fn decode(bytes: &[u8]) -> Result<Decoded, Refusal> {
    let format = image::guess_format(bytes).map_err(|_| damaged())?;
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    // The count of pixels is checked below, before any room is made for them.
    let mut room = Limits::default();
    room.max_alloc = Some(limits::PIXELS * 8);
    reader.limits(room);
    let mut decoder = reader.into_decoder().map_err(|_| damaged())?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PIXELS {
        return Code::Limit.refuse(format!(
            "It is {width} by {height} pixels, and the limit is 100 megapixels. Use a smaller one."
        ));
    }
    let is_there = |found: ImageResult<Option<Vec<u8>>>| !matches!(found, Ok(None));
    let has_metadata = is_there(decoder.exif_metadata()) || is_there(decoder.xmp_metadata());
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = DynamicImage::from_decoder(decoder).map_err(|_| damaged())?;
    Ok(Decoded { image, format, orientation, has_metadata })
}

fn damaged() -> Refusal {
    Code::Invalid
        .because("The picture is damaged or cut short. Save it again from another program.")
}

pub(super) fn check(bytes: &[u8]) -> Result<(), Refusal> {
    let _alone = DECODING.lock().unwrap_or_else(PoisonError::into_inner);
    if decode(bytes)?.format == ImageFormat::Jpeg && !reaches_its_end(bytes) {
        return Err(damaged());
    }
    Ok(())
}

/// The decoder fills in the missing part of a JPEG without complaint. This walks its segments to the
/// end marker, since a thumbnail inside one has a marker too.
fn reaches_its_end(mut rest: &[u8]) -> bool {
    loop {
        let skip = match rest {
            [0xFF, 0xD9, ..] => return true,
            [0xFF, 0xC0..=0xCF | 0xDA..=0xFE, high, low, ..] => {
                2 + usize::from(u16::from_be_bytes([*high, *low]))
            }
            _ => 1,
        };
        let Some(after) = rest.get(skip..) else { return false };
        rest = after;
    }
}

/// An upright copy of a size that suits any screen, without the camera's metadata. There is none of a
/// picture that cannot be decoded.
pub fn fitted(bytes: &[u8]) -> Option<Vec<u8>> {
    let _alone = DECODING.lock().unwrap_or_else(PoisonError::into_inner);
    let Decoded { mut image, format, orientation, has_metadata } = decode(bytes).ok()?;
    if image.width().max(image.height()) > SIDE {
        image = image.thumbnail(SIDE, SIDE);
    } else if matches!(format, ImageFormat::Gif | ImageFormat::WebP) && !has_metadata {
        // These may be animated, which a copy would not be.
        return Some(bytes.into());
    }
    image.apply_orientation(orientation);
    let mut copy = Vec::new();
    let written =
        if matches!(format, ImageFormat::Jpeg | ImageFormat::WebP) && !image.color().has_alpha() {
            JpegEncoder::new_with_quality(&mut copy, QUALITY).encode_image(&image.into_rgb8())
        } else {
            image.write_to(Cursor::new(&mut copy), ImageFormat::Png)
        };
    written.ok().map(|()| copy)
}
