//! The colours of the squares, as pixels. They are worked out here because a board can have millions.

use js_sys::Uint8ClampedArray;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::Window;
use super::study::Study;
use crate::board::Cell;
use crate::{Grain, Mark, Search};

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
    window: Window,
    block_rows: usize,
    block_cols: usize,
    /// Red, green, blue and alpha, from the lowest byte.
    colours: Vec<u32>,
    rgba: Vec<u8>,
}

#[wasm_bindgen]
impl Pixels {
    #[wasm_bindgen(constructor)]
    pub fn new(window: &[i32], block_rows: usize, block_cols: usize, colours: Vec<u32>) -> Self {
        Self { window: Window::new(window), block_rows, block_cols, colours, rgba: Vec::new() }
    }

    /// `scale` runs from near to far. Only [`Shading::Step`] looks at the search, the grain and the number.
    pub fn shade(
        &mut self,
        study: &Study,
        shading: Shading,
        scale: &[u32],
        search: Search,
        grain: Grain,
        number: usize,
    ) {
        let lit = |is_lit: bool| if is_lit { self.colour(Shade::Lit) } else { 0 };
        self.rgba = match shading {
            Shading::Ground => self.blend(study, |_| 0),
            Shading::Reach => self.blend(study, |cell| lit(study.distances().to_cell(cell).is_some())),
            Shading::Paths => self.blend(study, |cell| lit(study.paths().uses_cell(cell))),
            Shading::Distance => {
                let (distances, farthest) = (study.distances(), study.farthest().max(1));
                self.blend(study, |cell| {
                    distances.to_cell(cell).map_or(0, |hops| scale[hops * (scale.len() - 1) / farthest])
                })
            }
            Shading::Step => {
                let record = study.record(search);
                let step = record.step(grain, number);
                self.blend(study, |cell| match record.mark(&step, cell) {
                    (Mark::Unseen, _) => 0,
                    (Mark::Waiting, false) => self.colour(Shade::Waiting),
                    (Mark::Taken, false) => self.colour(Shade::Taken),
                    (Mark::Waiting, true) => self.colour(Shade::WaitingFromClover),
                    (Mark::Taken, true) => self.colour(Shade::TakenFromClover),
                })
            }
        };
    }

    /// For a canvas.
    pub fn image(&self) -> Result<ImageData, JsValue> {
        // An `ImageData` made from a slice would be a view of memory that is about to be freed.
        ImageData::new_with_js_u8_clamped_array(&Uint8ClampedArray::from(&self.rgba[..]), self.width() as u32)
    }

    /// For an SVG, which may be made where there is no `ImageData`.
    pub fn bytes(&self) -> Vec<u8> {
        self.rgba.clone()
    }
}

impl Pixels {
    fn colour(&self, shade: Shade) -> u32 {
        self.colours[shade as usize]
    }

    const fn width(&self) -> usize {
        self.window.cols.div_ceil(self.block_cols)
    }

    /// Colours the squares a row at a time, and lets each pixel be the mean of all its squares.
    /// Picking one of them would draw patterns that are not there.
    fn blend(&self, study: &Study, colour_of: impl Fn(Cell) -> u32) -> Vec<u8> {
        let (board, Window { corner, rows, cols }) = (study.board(), self.window);
        let (ground, rock) = ([self.colour(Shade::Ground), self.colour(Shade::Check)], self.colour(Shade::Rock));
        let (mut line, mut means) = (vec![0; cols], Means::new(self.width(), self.block_cols));
        for down in 0..rows {
            let (first, parity) =
                (board.cell(corner.shifted((down as i64, 0))), (corner.row + corner.col) as usize + down);
            for (right, colour) in line.iter_mut().enumerate() {
                let cell = first + right as Cell;
                // Looking up in place of branching: no processor can foresee where rocks lie.
                let own = [colour_of(cell), rock][usize::from(board.is_closed(cell))];
                *colour = [own, ground[(parity + right) % 2]][usize::from(own == 0)];
            }
            means.add(&line, (down + 1) % self.block_rows == 0 || down + 1 == rows);
        }
        means.rgba
    }
}

/// Turns lines of colours into pixels.
struct Means {
    block_cols: usize,
    /// For each pixel of the present row: its red, green and blue so far, and the number of its squares.
    sums: Vec<[u32; 4]>,
    rgba: Vec<u8>,
}

impl Means {
    fn new(width: usize, block_cols: usize) -> Self {
        Self { block_cols, sums: vec![[0; 4]; width], rgba: Vec::new() }
    }

    #[inline(never)]
    fn add(&mut self, line: &[u32], ends_row: bool) {
        for (sum, block) in self.sums.iter_mut().zip(line.chunks(self.block_cols)) {
            let [mut red, mut green, mut blue, count] = *sum;
            for colour in block {
                (red, green, blue) = (red + (colour & 255), green + (colour >> 8 & 255), blue + (colour >> 16 & 255));
            }
            *sum = [red, green, blue, count + block.len() as u32];
            if ends_row {
                let mean = |total: u32| (total / sum[3]) as u8;
                self.rgba.extend([mean(red), mean(green), mean(blue), 255]);
                *sum = [0; 4];
            }
        }
    }
}
