//! Which of Rhai's own methods change the list, map or text that they are called on.

/// The methods that are called only for the change that they make.
const EDITING_METHODS: &str = "append chop clear crop dedup fill_with insert make_lower make_upper \
    mixin pad push replace reverse set sort sort_by sort_desc splice trim truncate";

/// The methods that make a change, but may be called for their result or for their closure's
/// effect.
const TAKING_METHODS: &str = "drain for_each pop remove retain shift split";

pub fn returns_nothing(method: &str) -> bool {
    EDITING_METHODS.split(' ').any(|name| name == method)
}

/// Whether the method only adds to its list, without going through what is there.
pub fn only_grows(method: &str) -> bool {
    matches!(method, "push" | "append")
}

pub fn changes_receiver(method: &str) -> bool {
    returns_nothing(method) || TAKING_METHODS.split(' ').any(|name| name == method)
}
