//! Packs solved layers into a table file, as docs/tables.md describes it.

use std::{vec, vec::Vec};

use super::{HORIZON, Value, cores::*};
use crate::mnk::{
    Rules,
    table::{
        header::{CHECKSUM_BYTES, HEADER_BYTES, Header, LAYER_BYTES, checksum},
        index::{NIBBLES, binomial, place},
    },
};

/// Slots that one thread packs at a time. As a multiple of 8, they fill whole bytes.
const BATCH: usize = 1 << 16;

/// Room for the next directory, or the checksum.
const SPARE_BYTES: usize = 1 << 16;

pub(super) struct Writer {
    rules: Rules,
    bytes: Vec<u8>,
}

impl Writer {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, bytes: vec![0; HEADER_BYTES + LAYER_BYTES * rules.squares()] }
    }

    pub(super) fn add_layer(&mut self, marks: usize, classes: &[u32], values: &[Value]) {
        let directory = self.bytes.len() as u32;
        self.add_directory(marks, classes);
        let slots = self.bytes.len() as u32;
        let bits = self.add_slots(marks, values);
        let layer = [directory, slots, bits].map(u32::to_le_bytes);
        self.bytes[HEADER_BYTES + LAYER_BYTES * marks..][..LAYER_BYTES]
            .copy_from_slice(layer.as_flattened());
    }

    fn add_directory(&mut self, marks: usize, classes: &[u32]) {
        let mut flags = vec![0u32; binomial(self.rules.squares(), marks).div_ceil(32) as usize];
        for place in classes.iter().map(|&class| place(class, NIBBLES)) {
            flags[place as usize / 32] |= 1 << (place % 32);
        }
        let mut earlier = 0u32;
        for word in flags {
            self.bytes.extend([word, earlier].map(u32::to_le_bytes).as_flattened());
            earlier += word.count_ones();
        }
    }

    /// Appends each slot's plies in as few bits as the longest needs, and returns that width.
    fn add_slots(&mut self, marks: usize, values: &[Value]) -> u32 {
        let plies = move |&value: &Value| match value {
            0 => 0,
            _ => (HORIZON - value.abs()) as u8 - marks as u8,
        };
        let longest =
            values.par_chunks(BATCH).filter_map(|batch| batch.iter().map(plies).max()).max();
        let Some(bits) = longest.and_then(u8::checked_ilog2).map(|log| log as usize + 1) else {
            return 0;
        };

        let start = self.bytes.len();
        let length = values.len().div_ceil(8) * bits;
        // Exact, since doubling could take more memory than `check_memory` found.
        self.bytes.reserve_exact(length + SPARE_BYTES);
        self.bytes.resize(start + length, 0);
        let batches =
            self.bytes[start..].par_chunks_mut(BATCH / 8 * bits).zip(values.par_chunks(BATCH));
        batches.for_each(|(bytes, values)| {
            for (bytes, eight) in bytes.chunks_mut(bits).zip(values.chunks(8)) {
                let packed =
                    eight.iter().rfold(0, |word, value| word << bits | u64::from(plies(value)));
                bytes.copy_from_slice(&packed.to_le_bytes()[..bits]);
            }
        });
        bits as u32
    }

    pub(super) fn finish(mut self, positions: u32) -> (Header, Vec<u8>) {
        let length = (self.bytes.len() + CHECKSUM_BYTES) as u32;
        let header = Header { rules: self.rules, length, positions };
        self.bytes[..HEADER_BYTES].copy_from_slice(&header.to_bytes());
        self.bytes.extend(checksum(&self.bytes).to_le_bytes());
        (header, self.bytes)
    }
}
