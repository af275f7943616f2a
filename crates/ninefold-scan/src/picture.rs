//! The caller's pixels.

/// Red, green and blue, and a fourth byte so that vector instructions can take it whole.
pub(crate) type Colour = [u8; 4];

/// Pixels in reading order, with 8 bits for each channel.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pixels: &'a [u8],
    pub(crate) width: usize,
    pub(crate) height: usize,
    channels: usize,
    /// The grey that shows where it is clear.
    backdrop: u8,
}

impl<'a> Picture<'a> {
    /// The number of bytes says what a pixel is: grey, grey and alpha, RGB or RGBA. `None` if it is
    /// none of those. What is clear counts as white, or as black if the ink on it is white.
    pub fn new(pixels: &'a [u8], width: usize, height: usize) -> Option<Self> {
        let count = width.checked_mul(height)?;
        let channels =
            (1..=4).find(|channels| count.checked_mul(*channels) == Some(pixels.len()))?;
        let backdrop = if has_white_ink_on_clear(pixels, channels) { 0 } else { 255 };
        (count > 0).then_some(Self { pixels, width, height, channels, backdrop })
    }

    /// The colours of one row.
    pub(crate) fn row(&self, y: usize) -> Vec<Colour> {
        let bytes = &self.pixels[y * self.width * self.channels..][..self.width * self.channels];
        let blend = |value: u8, alpha: u8| {
            let of_value = u16::from(value) * u16::from(alpha);
            ((of_value + u16::from(self.backdrop) * u16::from(255 - alpha)) / 255) as u8
        };
        match self.channels {
            1 => colours(bytes, |[grey]| [grey; 4]),
            2 => colours(bytes, |[grey, alpha]| [blend(grey, alpha); 4]),
            3 => colours(bytes, |[red, green, blue]| [red, green, blue, 0]),
            _ => colours(bytes, |pixel: [u8; 4]| pixel.map(|value| blend(value, pixel[3]))),
        }
    }
}

fn colours<const CHANNELS: usize>(
    bytes: &[u8],
    colour: impl Fn([u8; CHANNELS]) -> Colour,
) -> Vec<Colour> {
    bytes.as_chunks().0.iter().copied().map(colour).collect()
}

/// Whether the strokes that stand on a clear ground would be lost on white, and none on black.
fn has_white_ink_on_clear(pixels: &[u8], channels: usize) -> bool {
    let has_alpha = channels.is_multiple_of(2);
    if !has_alpha {
        return false;
    }
    let is_clear = |pixel: &[u8]| pixel[channels - 1] < 128;
    let pixels = pixels.chunks_exact(channels);
    let [mut light, mut dark] = [0_usize; 2];
    for (before, pixel) in pixels.clone().zip(pixels.skip(1)) {
        if is_clear(before) && !is_clear(pixel) {
            let colour = &pixel[..channels - 1];
            light += usize::from(colour.iter().all(|&value| value > 200));
            dark += usize::from(colour.iter().all(|&value| value < 100));
        }
    }
    light > 10 * dark
}
