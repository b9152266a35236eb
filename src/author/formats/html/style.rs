//! What editors write in a `style` attribute in place of a tag.

/// The tags that would give the same look.
pub(super) fn as_tags(style: &str) -> Vec<&'static str> {
    let mut tags = Vec::new();
    for (property, value) in declarations(style) {
        let words = value.split([' ', '!']).filter_map(|word| match (&*property, word) {
            ("text-decoration" | "text-decoration-line", "underline") => Some("u"),
            ("text-decoration" | "text-decoration-line", "line-through") => Some("s"),
            ("font-weight", "bold" | "bolder" | "600" | "700" | "800" | "900") => Some("b"),
            ("font-style", "italic" | "oblique") => Some("i"),
            ("vertical-align", "super") => Some("sup"),
            ("vertical-align", "sub") => Some("sub"),
            _ => None,
        });
        tags.extend(words);
    }
    tags
}

/// Black on white, which pasted text often spells out, is no colour.
pub(super) fn has_colour(style: &str) -> bool {
    const NONE: &str = "inherit initial transparent none windowtext black white #000 #000000 #fff #ffffff \
        rgb(0,0,0) rgb(255,255,255)";
    declarations(style).any(|(property, value)| {
        matches!(&*property, "color" | "background" | "background-color")
            && !NONE.split(' ').any(|none| none == value.replace(' ', ""))
    })
}

fn declarations(style: &str) -> impl Iterator<Item = (String, String)> {
    let tidy = |text: &str| text.trim().to_ascii_lowercase();
    style.split(';').filter_map(|pair| pair.split_once(':')).map(move |(name, value)| (tidy(name), tidy(value)))
}
