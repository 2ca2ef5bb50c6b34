//! The shape of a cloud, from a picture.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use resvg::tiny_skia::Pixmap;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::size::{SIDES, Size};
use crate::error::{Error, Result};
use crate::input::shielded;
use crate::render::chart::cloud::Figure;
use crate::render::chart::packing::Rect;

/// The largest photographs have less of either.
const MOST_BYTES: u64 = 64 * 1024 * 1024;
const MOST_PIXELS: usize = 64_000_000;
/// A pixel is white if no channel is below this, which allows for a JPEG's noise and a scan's paper.
const WHITE: u8 = 215;
/// The longer side of a picture that takes its size from a smaller mask, such as an icon.
const LEAST_LONGER_SIDE: f64 = 1000.0;
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
const JPEG: &[u8] = b"\xFF\xD8\xFF";

pub(super) struct Mask {
    sides: [usize; 2],
    /// Row by row.
    is_inside: Vec<bool>,
}

/// A mask as large as fits a canvas, in its middle, with a cell for each unit of the canvas.
pub(super) struct Stencil {
    cells: [usize; 2],
    /// For each corner between cells, how many above and left of it are wholly inside: a summed-area table.
    sums: Vec<u32>,
}

impl Mask {
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(Error::io(path.display()))?;
        let mask = shielded(|| Self::decode(&bytes)).unwrap_or_else(|cause| Err(damaged(cause)));
        mask.map_err(|cause| Error::invalid(path.display(), None, cause))
    }

    fn decode(bytes: &[u8]) -> Result<Self, String> {
        let mask = match bytes {
            _ if bytes.len() as u64 > MOST_BYTES => return Err("a mask may have at most 64 MB; scale it down".into()),
            _ if bytes.starts_with(PNG) => Self::of_png(bytes)?,
            _ if bytes.starts_with(JPEG) => Self::of_jpeg(bytes)?,
            _ => return Err("a mask is a PNG or JPEG picture, and this is neither".into()),
        };
        if !mask.is_inside.contains(&true) {
            return Err("the mask is all white or transparent; the words go where it is dark or coloured".into());
        }
        Ok(mask)
    }

    fn of_png(bytes: &[u8]) -> Result<Self, String> {
        // The first chunk has the sides, which must be checked before the decoder makes room for them.
        let side = |at: usize| Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
        let sides = checked(side(16).zip(side(20)))?;
        let image = Pixmap::decode_png(bytes).map_err(damaged)?;
        let colours = || image.pixels().iter().map(|pixel| pixel.demultiply());
        let is_opaque: Vec<_> = colours().map(|colour| colour.alpha() > u8::MAX / 2).collect();
        let inked = colours().map(|colour| !is_white(&[colour.red(), colour.green(), colour.blue()]));
        let is_inside: Vec<_> = inked.zip(&is_opaque).map(|(is_inked, &is_opaque)| is_inked && is_opaque).collect();
        let is_white_cutout = !is_inside.contains(&true) && is_opaque.contains(&false);
        Ok(Self { sides, is_inside: if is_white_cutout { is_opaque } else { is_inside } })
    }

    fn of_jpeg(bytes: &[u8]) -> Result<Self, String> {
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB).set_strict_mode(true);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
        decoder.decode_headers().map_err(damaged)?;
        let sides = checked(decoder.output_dimensions())?;
        let samples = decoder.decode().map_err(damaged)?;
        let channels = samples.len() / (sides[0] * sides[1]);
        Ok(Self { sides, is_inside: samples.chunks(channels).map(|pixel| !is_white(pixel)).collect() })
    }

    /// Its own size, as far as that makes a usable picture.
    pub fn picture_size(&self) -> Size {
        let longer = self.sides[0].max(self.sides[1]) as f64;
        let scale = longer.clamp(LEAST_LONGER_SIDE, f64::from(*SIDES.end())) / longer;
        let [width, height] = self.sides.map(|side| ((side as f64 * scale).round() as u32).max(*SIDES.start()));
        Size { width, height }
    }

    /// The part of a picture of this `size` that is inside.
    pub fn share_of(&self, size: Size) -> f64 {
        let canvas = size.with_area(1.0);
        self.is_inside.iter().filter(|&&is_inside| is_inside).count() as f64 / self.pixels_per_unit(canvas).powi(2)
    }

    fn pixels_per_unit(&self, canvas: [f64; 2]) -> f64 {
        (0..2).map(|axis| self.sides[axis] as f64 / canvas[axis]).fold(0.0, f64::max)
    }

    pub fn stencil(&self, canvas: [f64; 2]) -> Stencil {
        let pixels_per_cell = self.pixels_per_unit(canvas);
        // The mask's pixels that a cell touches, unless it reaches beyond them.
        let touched = |axis: usize, cell: usize| {
            let start = (cell as f64 - canvas[axis] / 2.0) * pixels_per_cell + self.sides[axis] as f64 / 2.0;
            let end = (start + pixels_per_cell).ceil() as usize;
            (start >= 0.0 && end <= self.sides[axis]).then_some(start as usize..end)
        };
        let cells = canvas.map(|side| side as usize);
        let stride = cells[0] + 1;
        let mut sums = vec![0; stride * (cells[1] + 1)];
        for y in 0..cells[1] {
            let mut in_row = 0;
            for x in 0..cells[0] {
                if let (Some(columns), Some(mut rows)) = (touched(0, x), touched(1, y)) {
                    let is_full = |row: usize| !self.is_inside[row * self.sides[0]..][columns.clone()].contains(&false);
                    in_row += u32::from(rows.all(is_full));
                }
                sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + in_row;
            }
        }
        Stencil { cells, sums }
    }
}

impl Figure for Stencil {
    fn area(&self) -> f64 {
        self.sums.last().copied().map_or(0.0, f64::from)
    }

    fn contains(&self, rect: &Rect) -> bool {
        let [left, top] = [0, 1].map(|axis| (rect.centre[axis] - rect.half[axis]) as usize);
        let [right, bottom] = [0, 1].map(|axis| (rect.centre[axis] + rect.half[axis]).ceil() as usize);
        let sum = |x: usize, y: usize| self.sums[y * (self.cells[0] + 1) + x] as usize;
        right <= self.cells[0]
            && bottom <= self.cells[1]
            && sum(right, bottom) + sum(left, top) - sum(left, bottom) - sum(right, top)
                == (right - left) * (bottom - top)
    }
}

fn is_white(channels: &[u8]) -> bool {
    channels.iter().all(|&channel| channel >= WHITE)
}

fn damaged(cause: impl ToString) -> String {
    format!("the mask is damaged ({}); save it again as PNG", cause.to_string().trim())
}

fn checked(sides: Option<(usize, usize)>) -> Result<[usize; 2], String> {
    match sides {
        None | Some((0, _) | (_, 0)) => Err(damaged("it has no size")),
        Some((width, height)) if width.saturating_mul(height) > MOST_PIXELS => {
            Err(format!("the mask is {width}x{height}, and may have at most 64 million pixels; scale it down"))
        }
        Some(sides) => Ok(sides.into()),
    }
}
