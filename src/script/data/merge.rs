//! A three-way merge of plain values, for when a part of `game.data` is changed while it is lent.

use rhai::{Array, Dynamic, Map};

use super::plain_value::is_same;

/// The value with both sets of changes to `original`, or None if they clash.
pub fn merge(original: &Dynamic, ours: &Dynamic, theirs: &Dynamic) -> Option<Dynamic> {
    if is_same(original, theirs) {
        return Some(ours.clone());
    }
    if is_same(original, ours) {
        return Some(theirs.clone());
    }
    let versions = [original, ours, theirs];
    if let [Some(original), Some(ours), Some(theirs)] = versions.map(Dynamic::read_lock::<Array>) {
        return merge_lists(&original, &ours, &theirs).map(Dynamic::from_array);
    }
    if let [Some(original), Some(ours), Some(theirs)] = versions.map(Dynamic::read_lock::<Map>) {
        return merge_maps(&original, &ours, &theirs).map(Dynamic::from_map);
    }
    None
}

/// Items are matched by position, so neither side may have changed the length.
fn merge_lists(original: &Array, ours: &Array, theirs: &Array) -> Option<Array> {
    if ours.len() != original.len() || theirs.len() != original.len() {
        return None;
    }
    (0..original.len()).map(|index| merge(&original[index], &ours[index], &theirs[index])).collect()
}

fn merge_maps(original: &Map, ours: &Map, theirs: &Map) -> Option<Map> {
    let missing = Dynamic::UNIT;
    let mut merged = Map::new();
    for key in ours.keys().chain(theirs.keys()) {
        let value = merge(
            original.get(key).unwrap_or(&missing),
            ours.get(key).unwrap_or(&missing),
            theirs.get(key).unwrap_or(&missing),
        )?;
        let is_added = !original.contains_key(key);
        let is_kept_by_both = ours.contains_key(key) && theirs.contains_key(key);
        if is_added || is_kept_by_both {
            merged.insert(key.clone(), value);
        }
    }
    Some(merged)
}
