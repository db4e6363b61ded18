//! The colours of the squares, as pixels. They are worked out here because a board can have millions.

use js_sys::Uint8ClampedArray;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::at;
use super::study::Study;
use crate::board::Cell;
use crate::{Board, Grain, Mark, Search};

/// What the colours show.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Shading {
    /// The rocks alone.
    Ground,
    /// The marks after a step of a search.
    Step,
    /// The distance of every square.
    Distance,
    /// The squares that Gregory can reach.
    Reach,
    /// The squares of all shortest paths.
    Paths,
}

/// A place in the list of colours. A shade whose colour is 0 shows the ground.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Shade {
    Ground,
    /// The darker squares of the chessboard.
    Check,
    Rock,
    Waiting,
    Taken,
    WaitingFromClover,
    TakenFromClover,
    Lit,
}

/// A picture with a pixel for each square, or for each block of squares where they are too small to see.
#[wasm_bindgen]
pub struct Pixels {
    width: usize,
    rgba: Vec<u8>,
}

#[wasm_bindgen]
impl Pixels {
    /// For a canvas.
    pub fn image(&self) -> Result<ImageData, JsValue> {
        // An `ImageData` made from a slice would be a view of memory that is about to be freed.
        ImageData::new_with_js_u8_clamped_array(&Uint8ClampedArray::from(&self.rgba[..]), self.width as u32)
    }

    /// For an SVG, which may be made where there is no `ImageData`.
    pub fn bytes(self) -> Vec<u8> {
        self.rgba
    }
}

#[wasm_bindgen]
impl Study {
    /// `block` is the rows and columns of squares that make a pixel. A colour is red, green, blue and alpha, from the
    /// lowest byte, and `scale` runs from near to far. Only [`Shading::Step`] looks at the search, the grain and the number.
    #[expect(clippy::too_many_arguments, reason = "plain numbers are the quickest thing to hand over")]
    pub fn pixels(
        &self,
        window: &[i32],
        block: &[usize],
        colours: &[u32],
        scale: &[u32],
        shading: Shading,
        search: Search,
        grain: Grain,
        number: usize,
    ) -> Pixels {
        let canvas = Canvas { board: self.board(), window, block, colours };
        let lit = |is_lit: bool| if is_lit { colours[Shade::Lit as usize] } else { 0 };
        match shading {
            Shading::Ground => canvas.blend(|_| 0),
            Shading::Reach => canvas.blend(|cell| lit(self.distances().to_cell(cell).is_some())),
            Shading::Paths => canvas.blend(|cell| lit(self.paths().uses_cell(cell))),
            Shading::Distance => {
                let (distances, farthest) = (self.distances(), self.farthest().max(1));
                canvas
                    .blend(|cell| distances.to_cell(cell).map_or(0, |hops| scale[hops * (scale.len() - 1) / farthest]))
            }
            Shading::Step => {
                let (record, step) = self.moment(search, grain, number);
                canvas.blend(|cell| match record.mark(&step, cell) {
                    (Mark::Unseen, _) => 0,
                    (Mark::Waiting, false) => colours[Shade::Waiting as usize],
                    (Mark::Taken, false) => colours[Shade::Taken as usize],
                    (Mark::Waiting, true) => colours[Shade::WaitingFromClover as usize],
                    (Mark::Taken, true) => colours[Shade::TakenFromClover as usize],
                })
            }
        }
    }
}

struct Canvas<'a> {
    board: &'a Board,
    window: &'a [i32],
    block: &'a [usize],
    colours: &'a [u32],
}

impl Canvas<'_> {
    /// Colours the squares a row at a time, and lets each pixel be the mean of all its squares.
    /// Picking one of them would draw patterns that are not there.
    fn blend(&self, colour_of: impl Fn(Cell) -> u32) -> Pixels {
        let Self { board, window, block, colours } = *self;
        let (rows, cols) = (window[2] as usize, window[3] as usize);
        let [light, dark, rock] = [Shade::Ground, Shade::Check, Shade::Rock].map(|shade| colours[shade as usize]);
        let mut pixels = Pixels { width: cols.div_ceil(block[1]), rgba: Vec::new() };
        let (mut line, mut sums) = (vec![0; cols], vec![[0; 4]; pixels.width]);
        for down in 0..rows {
            let first = board.cell(at(window[0] + down as i32, window[1]));
            let parity = (window[0] + window[1]) as usize + down;
            for (right, colour) in line.iter_mut().enumerate() {
                let cell = first + right as Cell;
                // Looking up in place of branching: no processor can foresee where rocks lie.
                let own = [colour_of(cell), rock][usize::from(board.is_closed(cell))];
                *colour = [own, [light, dark][(parity + right) % 2]][usize::from(own == 0)];
            }
            let ends_row = (down + 1) % block[0] == 0 || down + 1 == rows;
            add_line(line.chunks(block[1]), &mut sums, ends_row, &mut pixels.rgba);
        }
        pixels
    }
}

/// Turns lines of colours into pixels. `sums` has, for each pixel of the present row, its red, green and blue so far
/// and the number of its squares.
#[inline(never)]
fn add_line(blocks: std::slice::Chunks<u32>, sums: &mut [[u32; 4]], ends_row: bool, rgba: &mut Vec<u8>) {
    for (sum, block) in sums.iter_mut().zip(blocks) {
        let [mut red, mut green, mut blue, count] = *sum;
        for colour in block {
            (red, green, blue) = (red + (colour & 255), green + (colour >> 8 & 255), blue + (colour >> 16 & 255));
        }
        *sum = [red, green, blue, count + block.len() as u32];
        if ends_row {
            let mean = |total: u32| (total / sum[3]) as u8;
            rgba.extend([mean(red), mean(green), mean(blue), 255]);
            *sum = [0; 4];
        }
    }
}
