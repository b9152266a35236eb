//! The stand-in on a loopback port. It answers only whoever has the run's token.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use serde_json::Value;

use super::{Api, Call, Response};
use crate::lab::reply;
use crate::source::{Problem, Result};

/// As in the real API.
const MAX_BODY: usize = 32 << 20;

/// It stops answering when dropped.
pub struct Server {
    pub address: String,
    pub token: String,
    api: Arc<Mutex<Api>>,
    http: Arc<tiny_http::Server>,
}

impl Server {
    pub fn start(mut api: Api) -> Result<Self> {
        let failed = |why: String| {
            Problem::new(format!("No se puede abrir un puerto local: {why}."))
                .cure("Revisa que tu cortafuegos permita conexiones a 127.0.0.1.")
        };
        let http = Arc::new(tiny_http::Server::http("127.0.0.1:0").map_err(|error| failed(error.to_string()))?);
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| failed(error.to_string()))?;
        api.address = format!("http://{}", http.server_addr());
        let token = format!("camino-{:032x}", u128::from_le_bytes(secret));
        let server = Self { address: api.address.clone(), token: token.clone(), api: Arc::new(Mutex::new(api)), http };
        let (http, api) = (Arc::clone(&server.http), Arc::downgrade(&server.api));
        thread::spawn(move || {
            for request in http.incoming_requests() {
                let (Some(api), token) = (api.upgrade(), token.clone()) else { return };
                thread::spawn(move || serve(request, api, &token));
            }
        });
        Ok(server)
    }

    pub fn api(&self) -> MutexGuard<'_, Api> {
        self.api.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.http.unblock();
    }
}

fn serve(mut request: tiny_http::Request, api: Arc<Mutex<Api>>, token: &str) -> std::io::Result<()> {
    let response = match read(&mut request, token) {
        Ok(call) => api.lock().unwrap_or_else(PoisonError::into_inner).handle(&call),
        Err(refusal) => refusal,
    };
    drop(api);
    thread::sleep(response.delay);
    let id = request_id(&response);
    let Response { status, kind, body, .. } = response;
    // The SDKs honour this wait, which keeps an exercise on retries short.
    let retry = if status >= 429 { "retry-after-ms: 50\r\nretry-after: 1\r\n" } else { "" };
    let head = format!(
        "HTTP/1.1 {status} {}\r\ncontent-type: {kind}\r\ncontent-length: {}\r\n\
         request-id: {id}\r\nx-camino: sin modelo\r\n{retry}\r\n",
        tiny_http::StatusCode(status).default_reason_phrase(),
        body.len()
    );
    let body = if request.method().as_str() == "HEAD" { "" } else { &body };
    // One write, since a second would wait for the first to be acknowledged.
    let mut writer = request.into_writer();
    writer.write_all((head + body).as_bytes()).and_then(|()| writer.flush())
}

/// An error has it in its body too.
fn request_id(response: &Response) -> String {
    let error = (response.status != 200).then(|| serde_json::from_str::<Value>(&response.body).ok()).flatten();
    error.and_then(|error| error["request_id"].as_str().map(String::from)).unwrap_or_else(|| reply::new_id("req"))
}

fn read(request: &mut tiny_http::Request, token: &str) -> std::result::Result<Call, Response> {
    let header = |name: &'static str| {
        request.headers().iter().find(|header| header.field.equiv(name)).map(|header| header.value.to_string())
    };
    let bearer = header("authorization").and_then(|value| Some(value.split_once(' ')?.1.to_owned()));
    if ![header("x-api-key"), bearer].iter().any(|credential| credential.as_deref() == Some(token)) {
        return Err(Response::error(
            401,
            "Esta no es la clave del laboratorio. No pongas ninguna: el SDK la toma del entorno.",
        ));
    }
    let betas = request.headers().iter().filter(|header| header.field.equiv("anthropic-beta"));
    let mut call = Call {
        method: request.method().to_string(),
        path: request.url().split('?').next().unwrap_or("").to_owned(),
        version: header("anthropic-version"),
        betas: betas.map(|header| header.value.as_str()).collect::<Vec<_>>().join(","),
        session: header("x-claude-code-session-id"),
        agent: header("x-claude-code-agent-id"),
        body: Vec::new(),
    };
    let announced = request.body_length().unwrap_or(0);
    let whole =
        announced > MAX_BODY || request.as_reader().take(MAX_BODY as u64 + 1).read_to_end(&mut call.body).is_ok();
    if announced.max(call.body.len()) > MAX_BODY {
        return Err(Response::error(413, &format!("La petición ocupa más de {} MB.", MAX_BODY >> 20)));
    }
    if whole { Ok(call) } else { Err(Response::error(400, "La petición ha llegado cortada.")) }
}
