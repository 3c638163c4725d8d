# Arguments that no sentence of a corpus gives a value. Any tool may have some.
arguments:
  user: {as: {user_id: "Identifier of the signed-in user", session: "Session token", account_ref: "Internal account reference"}}
  key: {as: {api_key: "Key for the service", request_id: "Idempotency key", callback_url: "Address to notify"}}
  page: {type: integer, as: {page: "Page of results", timeout_ms: "Milliseconds to wait", retries: "How often to try again", offset: "Results to skip"}}
  flag: {type: boolean, as: {dry_run: "Only pretend", verbose: "Return debugging details", use_cache: "Allow cached results"}}
  format: {enum: [json, xml, csv], as: {format: "Format of the response", output: "Output encoding"}}
  priority: {enum: [batch, standard, realtime], as: {queue: "Processing queue", tier: "Service tier"}}
  code: {as: {promo_code: "Discount code", locale: "Locale code such as en-GB", tag: "Tracking tag"}}
