//! Images and PDFs, which are paid for by their size and not by the text that encodes them.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use regex::bytes::Regex;
use serde_json::Value;

use super::CACHE_MARK;

/// An image costs a token for each square of this side, once it is scaled down to the two limits below.
const PATCH: f64 = 28.0;
/// Those of Claude 4.7 and later, the models that `tokens` estimates for.
const MAX_EDGE: f64 = 2576.0;
const MAX_IMAGE_TOKENS: usize = 4784;
/// Taken for an image that we cannot measure, such as one given by its URL.
const USUAL_SIZE: (usize, usize) = (1000, 1000);
/// The documentation's example is about 7,000 tokens for three pages.
const PAGE_TOKENS: usize = 2300;
/// The fields in which a block holds other blocks.
const NESTING: [&str; 2] = ["content", "source"];

/// An `image` block, or a `document` that is not text.
pub struct Medium<'a>(&'a Value);

impl<'a> Medium<'a> {
    pub fn of(block: &'a Value) -> Option<Self> {
        let is_text = matches!(block["source"]["type"].as_str(), Some("text" | "content"));
        (block["type"] == "image" || (block["type"] == "document" && !is_text)).then_some(Self(block))
    }

    /// All those in some content, however deep.
    pub fn within(content: &'a Value) -> Vec<Self> {
        match (content, Self::of(content)) {
            (_, Some(medium)) => vec![medium],
            (Value::Array(blocks), _) => blocks.iter().flat_map(Self::within).collect(),
            _ => NESTING.iter().filter_map(|key| content.get(key)).flat_map(Self::within).collect(),
        }
    }

    pub fn is_image(&self) -> bool {
        self.0["type"] == "image"
    }

    pub fn source(&self) -> &'a Value {
        &self.0["source"]
    }

    /// Stands for it in a text, and changes when it does.
    pub fn label(&self) -> String {
        let mut hasher = DefaultHasher::new();
        let fields = self.0.as_object().into_iter().flatten();
        fields.filter(|(name, _)| *name != CACHE_MARK).for_each(|field| field.hash(&mut hasher));
        let origin = ["media_type", "url", "file_id"].iter().find_map(|key| self.source()[key].as_str());
        format!("[{}, huella {:08x}]", origin.unwrap_or("sin origen"), hasher.finish() as u32)
    }

    pub fn tokens(&self) -> usize {
        let data = self.source()["data"].as_str().and_then(|data| BASE64_STANDARD.decode(data).ok());
        let data = data.unwrap_or_default();
        if self.is_image() {
            image_tokens(imagesize::blob_size(&data).map_or(USUAL_SIZE, |size| (size.width, size.height)))
        } else {
            pages(&data).max(1) * PAGE_TOKENS
        }
    }
}

/// The content with a label in place of each medium.
pub fn labelled(content: &Value) -> Cow<'_, Value> {
    if Medium::within(content).is_empty() {
        return Cow::Borrowed(content);
    }
    Cow::Owned(match (content, Medium::of(content)) {
        (_, Some(medium)) => medium.label().into(),
        (Value::Object(fields), _) => fields.iter().map(|(name, field)| (name, labelled(field).into_owned())).collect(),
        _ => super::list(content).iter().map(|block| labelled(block).into_owned()).collect(),
    })
}

fn image_tokens((width, height): (usize, usize)) -> usize {
    let scale = (MAX_EDGE / width.max(height) as f64).min(1.0);
    let patches = |side: usize| ((side as f64 * scale).round() / PATCH).ceil() as usize;
    (patches(width) * patches(height)).min(MAX_IMAGE_TOKENS)
}

/// The page objects in plain sight. A PDF that compresses them shows none.
fn pages(pdf: &[u8]) -> usize {
    static PAGE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?-u)/Type\s*/Page\b").expect("a valid pattern"));
    PAGE.find_iter(pdf).count()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::lab::Request;

    fn block(kind: &str, media_type: &str, data: &[u8]) -> Value {
        json!({"type": kind, "source": {"type": "base64", "media_type": media_type, "data": BASE64_STANDARD.encode(data)}})
    }

    fn png(width: u32, height: u32, fill: u8) -> Value {
        let head = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
        block("image", "image/png", &[&head[..], &width.to_be_bytes(), &height.to_be_bytes(), &[fill; 9000]].concat())
    }

    fn sending(block: Value) -> Request {
        Request(json!({"messages": [{"role": "user", "content": [block]}]}))
    }

    #[test]
    fn an_image_costs_what_the_documentation_says() {
        for (width, height, tokens) in [(200, 200, 64), (1920, 1080, 2691), (2000, 1500, 3888), (3840, 2160, 4784)] {
            assert_eq!(sending(png(width, height, 0)).tokens(), tokens);
        }
        assert_eq!(sending(json!({"type": "tool_result", "content": [png(200, 200, 0)]})).tokens(), 64);
        let linked = json!({"type": "image", "source": {"type": "url", "url": "https://example.com/a.png"}});
        assert_eq!(sending(linked).tokens(), 1296);
    }

    #[test]
    fn a_pdf_costs_by_the_page_wherever_it_is() {
        let pdf = block("document", "application/pdf", b"/Type /Pages /Type /Page /Type/Page/Parent /Type /Page>>");
        assert_eq!(sending(pdf.clone()).tokens(), 3 * PAGE_TOKENS);
        let fetched = sending(json!({"type": "web_fetch_tool_result", "content": {"content": pdf}}));
        assert!(fetched.tokens() > 3 * PAGE_TOKENS && !fetched.parts()[0].text.contains("base64"));
        assert!(sending(json!({"type": "document", "source": {"type": "text", "data": "hola"}})).tokens() < 100);
    }

    #[test]
    fn a_part_tells_images_apart_without_their_data() {
        let mut marked = png(200, 200, 0);
        marked[CACHE_MARK] = json!({"type": "ephemeral"});
        let [first, same, other] = [png(200, 200, 0), marked, png(200, 200, 1)].map(|image| sending(image).parts());
        assert!(first == same && first != other && first[0].text.len() < 40);
    }
}
