//! The random numbers of which a position's Zobrist hash is made.

use std::iter::repeat_with;
use std::sync::LazyLock;

use fastrand::Rng;

use crate::game::map::SIZES;
use crate::game::{ByMark, Mark};

/// The keys come from one stream. A generator's first numbers for seeds 1, 2, 3 are not independent:
/// some four of them would cancel out, and two positions be taken for one.
static KEYS: LazyLock<ByMark<Vec<u64>>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(0);
    ByMark::new(|_| repeat_with(|| rng.u64(..)).take(SIZES.end().pow(2)).collect())
});

/// The number that stands for one mark on one spot.
pub fn key(mark: Mark, spot: usize) -> u64 {
    KEYS[mark][spot]
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;

    /// Four keys cancel out if two pairs of them have the same exclusive or. Such pairs share their
    /// top byte, so the 192 million pairs can be compared in 256 batches.
    #[test]
    #[ignore = "compares every pair of keys"]
    fn no_four_keys_cancel_out() {
        let keys = iproduct!(Mark::BOTH, 0..99 * 99).map(|(mark, spot)| key(mark, spot));
        let by_top_byte = keys.into_group_map_by(|key| key >> 56);
        let mut pairs = 0;
        for top_byte in 0..256 {
            let mut batch = Vec::new();
            for (byte, group) in &by_top_byte {
                let partners = &by_top_byte[&(byte ^ top_byte)];
                batch.extend(iproduct!(group, partners).filter(|(a, b)| a < b).map(|(a, b)| a ^ b));
            }
            batch.sort_unstable();
            assert!(batch.iter().tuple_windows().all(|(a, b)| a != b), "top byte {top_byte}");
            pairs += batch.len();
        }
        assert_eq!(pairs, 19_602 * 19_601 / 2, "no two keys are equal");
    }
}
