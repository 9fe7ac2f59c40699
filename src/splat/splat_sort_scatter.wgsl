// A workgroup moves a tile's keys to their places, 256 at a time. A lane holds a key, and also looks after a digit.
#needs splat_sort_keys
var<workgroup> holders: array<atomic<u32>, 2048>; // for each digit, a bit for each lane whose key has it
var<workgroup> starts: array<u32, 256>;
var<workgroup> count: u32;

// How many of the lanes before `end` hold that digit.
fn count_holders(digit: u32, end: u32) -> u32 {
    var sum = 0u;
    for (var word = 0u; word * 32 < end; word++) {
        let bits = atomicLoad(&holders[word * 256 + digit]);
        sum += countOneBits(bits << (32 - min(end - word * 32, 32)));
    }
    return sum;
}

fn clear_holders(digit: u32) {
    for (var word = 0u; word < 8; word++) {
        atomicStore(&holders[word * 256 + digit], 0u);
    }
}

// The keys with a lesser digit.
fn count_lesser(digit: u32) -> u32 {
    var sum = sorting.totals[digit];
    for (var step = 1u; step < 256; step *= 2) {
        starts[digit] = sum;
        workgroupBarrier();
        if digit >= step {
            sum += starts[digit - step];
        }
        workgroupBarrier();
    }
    return sum - sorting.totals[digit];
}

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) tile: vec3u, @builtin(local_invocation_index) lane: u32) {
    let round = sorting.scatter_round;
    if lane == 0 {
        count = key_count(round);
    }
    if tile.x + lane == 0 {
        sorting.round = (round + 1) % 4;
    }
    let first = tile.x * KEYS_A_TILE;
    let end = min(workgroupUniformLoad(&count), first + KEYS_A_TILE);
    if first >= end {
        return;
    }
    let lesser = count_lesser(lane);
    if round == 0 && tile.x == 0 && lane == 255 {
        sorting.kept = lesser + sorting.totals[lane];
    }
    starts[lane] = lesser + sorting.counts[tile.x * 256 + lane];

    for (var at = first; at < end; at += 256) {
        clear_holders(lane);
        let pair = pair_at(round, at + lane);
        let digit = digit_of(pair.x, round);
        workgroupBarrier();
        if pair.x != 0 {
            atomicOr(&holders[lane / 32 * 256 + digit], 1u << (lane % 32));
        }
        workgroupBarrier();
        let place = starts[digit] + count_holders(digit, lane);
        let taken = count_holders(lane, 256);
        workgroupBarrier();
        starts[lane] += taken;
        if pair.x != 0 && round == 3 {
            ranks[pair.y] = place + 1;
        } else if pair.x != 0 {
            pairs[(round + 1) % 2 * sorting.slots + place] = pair;
        }
    }
}
