//! What the separators on a line say about its numbers, where taking them at face value would misread it.

/// Follows one line.
#[derive(Debug, Default)]
pub(super) struct Gaps {
    /// The last byte of the separator just passed, if it touches a number and could part thousands.
    mark: Option<u8>,
    first_mark: Option<u8>,
    is_mixed: bool,
    /// The numbers that could be the last three digits of the one before.
    groups: u64,
    after_cell_end: bool,
    pub has_empty_cell: bool,
    pub numbers: u64,
}

impl Gaps {
    /// Notes a separator by its last byte.
    pub fn separator(&mut self, byte: u8, follows_number: bool) {
        // A comma, a no-break space or a narrow one.
        self.mark = Some(byte).filter(|byte| follows_number && matches!(byte, b',' | 0xa0 | 0xaf));
        if matches!(byte, b',' | b';') {
            self.has_empty_cell |= std::mem::replace(&mut self.after_cell_end, true);
        }
    }

    pub fn number(&mut self, digits: usize) {
        match self.numbers {
            0 => {}
            1 => self.first_mark = self.mark,
            _ => self.is_mixed |= self.mark != self.first_mark,
        }
        self.groups += u64::from(self.mark.is_some() && digits == 3);
        self.after_cell_end = false;
        self.numbers += 1;
    }

    /// Whether the line reads as one case with thousands separators, and not plainly as anything else.
    pub const fn suggests_thousands(&self) -> bool {
        self.groups > 0 && self.numbers - self.groups == 6 && (self.is_mixed || !self.numbers.is_multiple_of(6))
    }
}
