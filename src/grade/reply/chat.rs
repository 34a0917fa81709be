use std::{string::String, vec::Vec};

/// A value in chat messages, as your JSON library or your language holds it.
pub trait ChatValue: Sized {
    /// The value under this key, if this is an object that has it.
    fn field(&self, key: &str) -> Option<Self>;

    /// The text, if this is a string.
    fn text(&self) -> Option<String>;

    /// The elements, if this is a list.
    fn elements(&self) -> Option<Vec<Self>>;
}

/// The text of the assistant's last message, or `None` if it has sent none.
///
/// Of content in parts only the text counts, and not reasoning or calls of tools.
pub fn last_said<V: ChatValue>(messages: &[V]) -> Option<String> {
    let text = |value: &V, key| value.field(key)?.text();
    let message = messages.iter().rfind(|it| text(it, "role").as_deref() == Some("assistant"))?;
    let is_text =
        |part: &&V| matches!(text(part, "type").as_deref(), None | Some("text" | "output_text"));
    Some(text(message, "content").unwrap_or_else(|| {
        let parts = message.field("content").and_then(|it| it.elements()).unwrap_or_default();
        parts.iter().filter(is_text).filter_map(|part| text(part, "text")).collect()
    }))
}
