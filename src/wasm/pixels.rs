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
            Shading::Ground => self.blend(study, &|_| 0),
            Shading::Reach => self.blend(study, &|cell| lit(study.distances().to_cell(cell).is_some())),
            Shading::Paths => self.blend(study, &|cell| lit(study.paths().uses_cell(cell))),
            Shading::Distance => {
                let (distances, farthest) = (study.distances(), study.farthest().max(1));
                self.blend(study, &|cell| {
                    distances.to_cell(cell).map_or(0, |hops| scale[hops * (scale.len() - 1) / farthest])
                })
            }
            Shading::Step => {
                let record = study.record(search);
                let step = record.step(grain, number);
                self.blend(study, &|cell| match record.mark(&step, cell) {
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

    /// Each pixel is the mean of all its squares. Picking one of them would draw patterns that are not there.
    fn blend(&self, study: &Study, colour_of: &dyn Fn(Cell) -> u32) -> Vec<u8> {
        let (board, Window { corner, rows, cols }) = (study.board(), self.window);
        let (ground, rock) = ([self.colour(Shade::Ground), self.colour(Shade::Check)], self.colour(Shade::Rock));
        let mut rgba = Vec::with_capacity(4 * self.width() * rows.div_ceil(self.block_rows));
        for top in (0..rows).step_by(self.block_rows) {
            for left in (0..cols).step_by(self.block_cols) {
                let ([mut red, mut green, mut blue], mut count) = ([0; 3], 0);
                for down in top..rows.min(top + self.block_rows) {
                    let first = board.cell(corner.shifted((down as i64, 0)));
                    for right in left..cols.min(left + self.block_cols) {
                        let cell = first + right as Cell;
                        let own = if board.is_closed(cell) { rock } else { colour_of(cell) };
                        let parity = ((corner.row + corner.col) as usize + down + right) % 2;
                        let colour = if own == 0 { ground[parity] } else { own };
                        (red, green, blue) =
                            (red + (colour & 255), green + (colour >> 8 & 255), blue + (colour >> 16 & 255));
                        count += 1;
                    }
                }
                rgba.extend([(red / count) as u8, (green / count) as u8, (blue / count) as u8, 255]);
            }
        }
        rgba
    }
}
