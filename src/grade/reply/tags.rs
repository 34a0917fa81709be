//! The part of a reply that its writer marked as the answer.

const OPEN: &str = "<answer>";
const CLOSE: &str = "</answer>";
const BOXED: &str = "\\boxed{";

/// What the last `<answer>…</answer>` or `\boxed{…}` holds, or else the whole reply.
pub(super) fn last_answer(reply: &str) -> &str {
    // Walking backwards, each opener is tried on the text up to the next one, so the time is linear.
    let (mut close, mut box_end) = (None, reply.len());
    for (start, _) in reply.bytes().enumerate().rev().filter(|(_, byte)| b"<\\".contains(byte)) {
        let begins = |tag: &str| {
            reply[start..].get(..tag.len()).is_some_and(|text| text.eq_ignore_ascii_case(tag))
        };
        if begins(CLOSE) {
            close = Some(start);
        } else if let Some(close) = close.filter(|_| begins(OPEN)) {
            return &reply[start + OPEN.len()..close];
        } else if begins(BOXED) {
            match up_to_closing_brace(&reply[start + BOXED.len()..box_end]) {
                Some(inside) => return inside,
                None => box_end = start,
            }
        }
    }
    reply
}

fn up_to_closing_brace(text: &str) -> Option<&str> {
    let mut depth = 1usize;
    let end = text.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'{') - usize::from(byte == b'}');
        depth == 0
    })?;
    Some(&text[..end])
}
