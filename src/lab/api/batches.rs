//! Message batches. One is answered at once, but shows as unfinished at first, and its results come in any order.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{Api, Call, Response, rules};
use crate::lab::request::list;
use crate::lab::{Request, reply};
use crate::source::Result;

/// Below the real API's 100,000, which a trace could not hold.
const MAX_REQUESTS: usize = 10_000;
/// How many looks at a batch find it still in progress: enough that only a loop sees it end.
const LOOKS: usize = 3;

#[derive(Default)]
pub(super) struct Batches(Vec<Batch>);

struct Batch {
    id: String,
    created: Timestamp,
    cancelled: Option<Timestamp>,
    looks: usize,
    results: Vec<Value>,
}

impl Api {
    /// `rest` is the path after `/batches`.
    pub(super) fn batch(&mut self, call: &Call, rest: &str, body: &Value) -> Result<Response> {
        let (id, action) = rest.trim_start_matches('/').split_once('/').unwrap_or((rest.trim_start_matches('/'), ""));
        let batches = &mut self.batches.0;
        let Some(position) = batches.iter().position(|batch| batch.id == id) else {
            return match (call.method.as_str(), id) {
                ("POST", "") => self.create_batch(call, list(&body["requests"])),
                ("GET", "") => {
                    let data: Vec<Value> = batches.iter().rev().map(|batch| batch.status(&self.address)).collect();
                    let (first, last) = (batches.last().map(|b| &b.id), batches.first().map(|b| &b.id));
                    Ok(Response::json(
                        200,
                        &json!({"data": data, "has_more": false, "first_id": first, "last_id": last}),
                    ))
                }
                _ => Ok(Response::error(404, &format!("No hay ningún lote «{id}» en esta ejecución."))),
            };
        };
        let batch = &mut batches[position];
        match (call.method.as_str(), action) {
            ("GET", "") => batch.looks += 1,
            ("POST", "cancel") if !batch.has_ended() => {
                batch.cancelled = Some(Timestamp::now());
                batch.results.iter_mut().for_each(|line| line["result"] = json!({"type": "canceled"}));
            }
            ("GET", "results") if batch.has_ended() => {
                let body = batch.results.iter().map(|line| format!("{line}\n")).collect();
                return Ok(Response { kind: "application/x-jsonl", body, ..Response::json(200, &Value::Null) });
            }
            ("DELETE", "") if batch.has_ended() => {
                let id = batches.remove(position).id;
                return Ok(Response::json(200, &json!({"id": id, "type": "message_batch_deleted"})));
            }
            _ => return Ok(Response::error(400, "El lote no admite eso ahora. Consulta antes su processing_status.")),
        }
        Ok(Response::json(200, &batch.status(&self.address)))
    }

    fn create_batch(&mut self, call: &Call, requests: &[Value]) -> Result<Response> {
        if !(1..=MAX_REQUESTS).contains(&requests.len()) {
            return Ok(Response::error(
                400,
                &format!("requests: un lote lleva aquí de 1 a {MAX_REQUESTS} peticiones."),
            ));
        }
        let mut seen = HashSet::new();
        for (index, item) in requests.iter().enumerate() {
            if !item["custom_id"].as_str().is_some_and(|id| rules::is_name(id) && seen.insert(id)) {
                let why = format!("requests.{index}.custom_id: tiene que ser único y llevar {}.", rules::NAME_RULE);
                return Ok(Response::error(400, &why));
            }
            if !item["params"].is_object() {
                return Ok(Response::error(400, &format!("requests.{index}.params: es obligatorio.")));
            }
        }
        self.requests += 1;
        let (id, mut results) = (reply::new_id("msgbatch"), Vec::new());
        for item in requests {
            let batch = (id.clone(), item["custom_id"].as_str().unwrap_or("").to_owned());
            let body = self.answer(call, Request(item["params"].clone()), Some(batch))?.body;
            let result = match body["type"].as_str() {
                Some("message") => json!({"type": "succeeded", "message": body}),
                Some("error") => json!({"type": "errored", "error": body}),
                _ => body,
            };
            results.push(json!({"custom_id": item["custom_id"], "result": result}));
        }
        // Never in the order they were sent, so that matching by position cannot pass by luck.
        let first = results[0]["custom_id"].clone();
        fastrand::shuffle(&mut results);
        if results[0]["custom_id"] == first {
            results.reverse();
        }
        let batch = Batch { id, created: Timestamp::now(), cancelled: None, looks: 0, results };
        let response = Response::json(200, &batch.status(&self.address));
        self.batches.0.push(batch);
        Ok(response)
    }
}

impl Batch {
    fn has_ended(&self) -> bool {
        self.looks > LOOKS
    }

    fn status(&self, address: &str) -> Value {
        let ended = self.has_ended();
        let count = |kind: &str| self.results.iter().filter(|line| ended && line["result"]["type"] == kind).count();
        json!({
            "id": self.id,
            "type": "message_batch",
            "processing_status": if ended { "ended" } else if self.cancelled.is_some() { "canceling" } else { "in_progress" },
            "request_counts": {
                "processing": if ended { 0 } else { self.results.len() },
                "succeeded": count("succeeded"),
                "errored": count("errored"),
                "canceled": count("canceled"),
                "expired": count("expired"),
            },
            "created_at": self.created.to_string(),
            "expires_at": (self.created + SignedDuration::from_hours(24)).to_string(),
            "ended_at": ended.then(|| self.cancelled.unwrap_or(self.created).to_string()),
            "cancel_initiated_at": self.cancelled.map(|time| time.to_string()),
            "archived_at": null,
            "results_url": ended.then(|| format!("{address}/v1/messages/batches/{}/results", self.id)),
        })
    }
}
