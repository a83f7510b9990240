//! A key that depends on a graph's shape and not on where it lies on the page.

use super::graph::{GROUND, Graph, LANES};

const ROUNDS: usize = 2;

fn scramble(value: u64) -> u64 {
    let product = u128::from(value ^ 0x243f_6a88_85a3_08d3) * 0xd134_2543_de82_ef95;
    product as u64 ^ (product >> 64) as u64
}

impl Graph {
    /// Joints are coloured by their surroundings and then made all different, so the hashed list
    /// of ropes describes one graph only. Equal shapes usually get equal keys; different shapes
    /// share one only by 64-bit chance.
    pub fn key(&self) -> u64 {
        let mut colours = [0; LANES];
        colours[usize::from(GROUND)] = 1 << 63;
        for _ in 0..ROUNDS {
            let before = colours;
            for joint in self.joints() {
                colours[usize::from(joint)] = self.surroundings(joint, &before);
            }
        }
        for joint in self.joints().map(usize::from) {
            while self
                .joints()
                .map(usize::from)
                .any(|other| other < joint && colours[other] == colours[joint])
            {
                colours[joint] = scramble(colours[joint]);
            }
        }
        let tied = self.joints().map(|joint| self.surroundings(joint, &colours));
        let loose = self.loose().iter().map(|&length| scramble(scramble(length.into())));
        tied.chain(loose).fold(0, u64::wrapping_add)
    }

    fn surroundings(&self, joint: u8, colours: &[u64; LANES]) -> u64 {
        let ropes = self
            .neighbours(joint)
            .map(|(far, length)| scramble(scramble(colours[usize::from(far)]) ^ u64::from(length)));
        scramble(ropes.fold(colours[usize::from(joint)], u64::wrapping_add))
    }
}
