//! From a file's bytes to its pixels.

use super::Sheet;
use crate::photo::{MAX_PIXELS, PictureError, Reading};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use memchr::memmem::find_iter;
use std::io::Cursor;

/// The [main puzzle](Sheet::main_puzzle) of [a picture's file](Sheet::of_file).
pub fn read_file(bytes: &[u8]) -> Result<Reading, PictureError> {
    Sheet::of_file(bytes)?.main_puzzle(&[])
}

impl Sheet {
    /// Takes a JPEG, PNG, WebP or GIF file. Of an animation, it is the first frame.
    ///
    /// A stored orientation is ignored. It is often stale, and the digits themselves say which way
    /// is up, and whether they are mirrored.
    pub fn of_file(bytes: &[u8]) -> Result<Self, PictureError> {
        let image = decode(bytes)?;
        Self::of_pixels(image.as_bytes(), image.width() as usize, image.height() as usize)
    }
}

/// Each channel of the result is one byte.
fn decode(bytes: &[u8]) -> Result<DynamicImage, PictureError> {
    let damaged = |error: ImageError| match error {
        ImageError::Limits(_) => PictureError::TooLarge,
        error => PictureError::Damaged(error.to_string().trim().to_owned()),
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let decoder =
        reader.map_err(ImageError::from).and_then(ImageReader::into_decoder).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(PictureError::TooLarge);
    }
    if is_cut_jpeg(bytes) {
        return Err(PictureError::Damaged("the file ends too soon".into()));
    }
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if image.color().bytes_per_pixel() > image.color().channel_count() {
        image = image.into_rgba8().into();
    }
    Ok(image)
}

/// The decoder would fill what is missing with grey. A JPEG and each thumbnail in it must end.
fn is_cut_jpeg(bytes: &[u8]) -> bool {
    const START: &[u8] = b"\xff\xd8\xff";
    const END: &[u8] = b"\xff\xd9";
    bytes.starts_with(START) && find_iter(bytes, END).count() < find_iter(bytes, START).count()
}
