//! The images and documents that a request may carry.

use serde_json::Value;

use super::Verdict;
use crate::lab::request::media::Medium;

const IMAGE_TYPES: [&str; 4] = ["image/jpeg", "image/png", "image/gif", "image/webp"];
const DOCUMENT_TYPES: [&str; 1] = ["application/pdf"];
/// Of its base64 text.
const MAX_IMAGE: usize = 10 << 20;

pub(super) fn check_media(messages: &[Value]) -> Verdict {
    for (index, message) in messages.iter().enumerate() {
        for medium in Medium::within(&message["content"]) {
            let (source, is_image) = (medium.source(), medium.is_image());
            let (what, types) = if is_image { ("image", &IMAGE_TYPES[..]) } else { ("document", &DOCUMENT_TYPES[..]) };
            let place = format!("messages.{index}.content: en un bloque {what},");
            require!(source["type"].is_string(), "{place} source es un objeto con su type.");
            if source["type"] == "base64" {
                let (is_known, data) =
                    (types.iter().any(|known| source["media_type"] == *known), source["data"].as_str());
                require!(is_known, "{place} source.media_type solo puede ser {}.", types.join(", "));
                let size = data.map_or(0, str::len);
                require!(size > 0, "{place} falta source.data.");
                require!(!is_image || size <= MAX_IMAGE, "{place} source.data pasa de {} MB.", MAX_IMAGE >> 20);
            }
        }
    }
    Ok(())
}
