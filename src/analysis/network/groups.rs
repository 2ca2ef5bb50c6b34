//! Communities by the Louvain method, in integers and a fixed order so that every run finds the same.

use std::collections::BTreeMap;

type Links = [([usize; 2], u64)];

/// Each node's group, numbered from 1 in the order of the groups' first nodes.
pub(super) fn find(nodes: usize, links: &Links) -> Vec<usize> {
    let mut groups: Vec<_> = (0..nodes).collect();
    // Each round moves whole groups of the round before.
    loop {
        let between: Vec<_> = links.iter().map(|&(ends, weight)| (ends.map(|end| groups[end]), weight)).collect();
        let Some(moved) = improve(nodes, &between) else { break };
        groups.iter_mut().for_each(|group| *group = moved[*group]);
    }
    let mut numbers = BTreeMap::new();
    let number = |group| {
        let next = numbers.len() + 1;
        *numbers.entry(group).or_insert(next)
    };
    groups.into_iter().map(number).collect()
}

/// Moves each node to the neighbouring group that raises modularity most, until none does. `None` if none moved.
fn improve(nodes: usize, links: &Links) -> Option<Vec<usize>> {
    let (mut neighbours, mut strengths) = (vec![Vec::new(); nodes], vec![0; nodes]);
    for &([a, b], weight) in links {
        for (from, to) in [(a, b), (b, a)] {
            strengths[from] += i128::from(weight);
            neighbours[from].extend((from != to).then_some((to, i128::from(weight))));
        }
    }
    let total: i128 = strengths.iter().sum();
    let (mut groups, mut group_strengths): (Vec<_>, _) = ((0..nodes).collect(), strengths.clone());
    let mut any_moved = false;
    loop {
        let mut moved = false;
        for node in 0..nodes {
            let own = groups[node];
            group_strengths[own] -= strengths[node];
            let mut ties = BTreeMap::from([(own, 0)]);
            neighbours[node].iter().for_each(|&(other, weight)| *ties.entry(groups[other]).or_insert(0) += weight);
            let gain =
                |&(group, tie): &(usize, i128)| (tie * total - group_strengths[group] * strengths[node], group == own);
            groups[node] = ties.into_iter().max_by_key(gain).map_or(own, |(group, _)| group);
            group_strengths[groups[node]] += strengths[node];
            moved |= groups[node] != own;
        }
        if !moved {
            return any_moved.then_some(groups);
        }
        any_moved = true;
    }
}
