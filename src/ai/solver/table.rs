//! What has been proven about graphs, in a fixed amount of memory.

/// The value is known to lie in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    key: u64,
    lower: i8,
    upper: i8,
    /// The log of the nodes that the proof took. Cheap proofs are forgotten first.
    effort: u8,
}

pub(super) struct Table {
    buckets: Vec<[Entry; 4]>,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        Table { buckets: vec![Default::default(); (bytes / size_of::<[Entry; 4]>()).max(1)] }
    }

    fn bucket(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    pub fn bounds(&self, key: u64, boxes: i32) -> Bounds {
        match self.buckets[self.bucket(key)].iter().find(|entry| entry.key == key) {
            Some(entry) => Bounds { lower: entry.lower.into(), upper: entry.upper.into() },
            None => Bounds { lower: -boxes, upper: boxes },
        }
    }

    pub fn store(&mut self, key: u64, bounds: Bounds, nodes: u64) {
        let bucket = self.bucket(key);
        let entries = self.buckets[bucket].iter_mut();
        if let Some(entry) = entries.min_by_key(|entry| (entry.key != key, entry.effort)) {
            let effort = (u64::BITS - nodes.leading_zeros()) as u8;
            *entry = Entry { key, lower: bounds.lower as i8, upper: bounds.upper as i8, effort };
        }
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Table").field("buckets", &self.buckets.len()).finish()
    }
}
