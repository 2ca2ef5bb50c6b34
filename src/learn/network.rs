//! A network with one hidden layer, as `tools/names/networks.py` fits and writes it.

pub(super) struct Network<const UNITS: usize> {
    /// A row for each feature, and last for the bias.
    inputs: Vec<[f32; UNITS]>,
    /// For each output, the weights of the hidden units and a bias.
    outputs: Vec<([f32; UNITS], f32)>,
}

impl<const UNITS: usize> Network<UNITS> {
    /// Reads the network called `name` from lines of network, layer, row and weights. It is empty if there are none.
    pub fn read(name: &str, data: &str) -> Self {
        let mut network = Self { inputs: Vec::new(), outputs: Vec::new() };
        for (layer, _, weights) in rows(name, data) {
            let mut weights = weights.split(' ').map(|weight| weight.parse().expect("the data files hold numbers"));
            let mut next = || weights.next().expect("a row has a weight for each unit");
            let row = std::array::from_fn(|_| next());
            if layer == "input" {
                network.inputs.push(row);
            } else {
                network.outputs.push((row, next()));
            }
        }
        network
    }

    /// The probability of each output. What is left of 1 is the probability that none of them holds.
    pub fn chances<const OUTPUTS: usize>(&self, features: &[&[f32]]) -> [f32; OUTPUTS] {
        let Some((&bias, rows)) = self.inputs.split_last() else { return [0.0; OUTPUTS] };
        let (mut hidden, mut rows) = (bias, rows.iter());
        for group in features {
            for (&value, row) in group.iter().zip(&mut rows).filter(|(value, _)| **value != 0.0) {
                for (unit, weight) in hidden.iter_mut().zip(row) {
                    *unit += value * weight;
                }
            }
        }
        let odds: [f32; OUTPUTS] = std::array::from_fn(|output| {
            /// Keeps the odds within the range of an `f32`.
            const MOST_LOG_ODDS: f32 = 60.0;
            let (weights, bias) = &self.outputs[output];
            let sum: f32 = hidden.iter().zip(weights).map(|(unit, weight)| unit.max(0.0) * weight).sum();
            (sum + bias).min(MOST_LOG_ODDS).exp()
        });
        let total = 1.0 + odds.iter().sum::<f32>();
        odds.map(|odds| odds / total)
    }
}

/// The layer, the name and the weights of each row of one network.
pub(super) fn rows<'d>(network: &'d str, data: &'d str) -> impl Iterator<Item = (&'d str, &'d str, &'d str)> {
    data.lines().filter_map(move |line| {
        let mut fields = line.strip_prefix(network)?.strip_prefix('\t')?.splitn(3, '\t');
        Some((fields.next()?, fields.next()?, fields.next()?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_share_one_probability_with_none() {
        let data =
            "n\tinput\tx\t1 -1\nn\tinput\tbias\t0 0\nn\toutput\ta\t1 5 0\nn\toutput\tb\t0 5 0\nother\toutput\tc\t1";
        let [a, b] = Network::<2>::read("n", data).chances(&[&[2_f32.ln()]]);
        assert!((a - 0.5).abs() < 1e-6 && (b - 0.25).abs() < 1e-6, "{a} {b}");
    }
}
