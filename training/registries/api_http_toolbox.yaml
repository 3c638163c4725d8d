tools:
- name: "http.request"
  description: "Sends an HTTP request and returns the response."
  also:
  - ["callEndpoint", "Hit a REST API"]
  - ["curl_like", "Make a web request"]
  arguments:
    url: {type: "string", description: "Full URL including the scheme.", required: true, also: ["endpoint"], values: ["https://api.example.com/v1/users", "https://example.org/health"]}
    method: {type: "string", enum: ["GET", "POST", "PUT", "DELETE"], default: "GET", also: ["verb"]}
    body: {type: "string", description: "Request payload.", also: ["data"], values: ["name=test", "status=done"]}
    follow_redirects: {type: "boolean", description: "Follow 3xx responses.", default: true, also: ["allow_redirects"]}
    timeout: {type: "number", description: "Seconds to wait.", also: ["timeout_s"]}
  requests:
  - "[GET](method=GET) [https://api.example.com/orders/17](url)"
  - "[post](method=POST) [color=red&size=2](body) to [https://example.net/form](url)"
  - "Hit [https://example.org/old-path](url) but [don't follow redirects](follow_redirects=false), I want to see the 301."
  - "send a [delete](method=DELETE) to [https://api.example.io/items/9](url), time out after [5 seconds](timeout)"
  - "make an API call"
  - "curl [https://example.com/v2/status?verbose=1](url)"
  - "with payload \"[enabled=true](body)\", do a [PUT](method=PUT) on [https://api.example.com/flags/beta](url)"
  - "see what [https://api.example.org/v3/rates?base=NOK](url) returns"
  near_misses:
  - "what does a 418 status mean"
- name: "url.shorten"
  description: "Makes a short link."
  also:
  - ["createShortlink", "Shrink a long address"]
  - ["tiny_url", "Short alias for a URL"]
  arguments:
    long_url: {type: "string", description: "The address to shorten.", required: true, also: ["target"], values: ["https://example.com/a/very/long/path?x=1", "example.org/signup"]}
    alias: {type: "string", description: "Custom ending.", also: ["slug"], values: ["menu", "spring-sale"]}
    expires: {type: "string", description: "When the link stops working.", also: ["expiry"]}
  requests:
  - "shorten [https://example.com/events/2025/register?ref=mail](long_url)"
  - "Make [example.org/docs/handbook.pdf](long_url) a short link ending in [handbook](alias)."
  - "short url for [https://example.net/survey/88](long_url) that dies on [June 30](expires)"
  - "this link's too long"
  - "alias [rsvp](alias) for [https://forms.example.com/f/91kd](long_url), valid till [Friday](expires)"
  - "I need a tiny version of [www.example.com/careers/open-roles](long_url) for a poster"
  near_misses:
  - "how many clicks did my short link get"
- name: "domain.whois"
  description: "Registration details and availability of a domain."
  also:
  - ["lookupDomain", "Who owns a web address"]
  - ["check_domain", "Is a name registered"]
  arguments:
    domain: {type: "string", description: "Domain name, e.g. example.com.", required: true, also: ["name"], values: ["bakerybythesea.example", "example.org"]}
  requests:
  - "whois [example.net](domain)"
  - "is [pixelgoat.example](domain) taken"
  - "When does [example.co.uk](domain) expire and who's the registrar?"
  - "I've thought of a business name. See if [muddypaws.example](domain) is available."
  - "who's behind [deals.example](domain)"
  - "check a domain for me"
  near_misses:
  - "buy pixelgoat.example for two years"
- name: "qr.make"
  description: "Generates a QR code."
  also:
  - ["createQrCode", "Turn text or a link into a scannable square"]
  - ["barcode_2d", "QR image generator"]
  arguments:
    data: {type: "string", description: "What the code holds.", required: true, also: ["content"], values: ["https://example.com/menu", "table 12"]}
    size_px: {type: "integer", description: "Side in pixels.", default: 256, also: ["size"]}
    color: {type: "string", description: "Foreground colour.", also: ["fg"], values: ["dark blue", "#333333"]}
    format: {type: "string", enum: ["png", "svg"], default: "png", also: ["output"]}
  requests:
  - "QR code for [https://example.org/wifi](data)"
  - "Make a [600](size_px) pixel [green](color) QR that says \"[Welcome to the party](data)\"."
  - "The printer wants [vector](format=svg). Encode [example.com/pay](data) as a QR."
  - "generate a qr"
  - "[ASSET-00419](data) as a scannable code, [png](format=png), [128](size_px)px"
  - "put [555-0170](data) in a QR code in [#aa0044](color)"
  near_misses:
  - "scan this QR code"
- name: "text.hash"
  description: "Computes the digest of a string."
  also:
  - ["checksum", "Hash some text"]
  - ["make_digest", "MD5 or SHA of input"]
  arguments:
    input: {type: "string", description: "Text to hash.", required: true, also: ["text"], values: ["hello", "order-5512"]}
    algorithm: {type: "string", enum: ["md5", "sha1", "sha256"], default: "sha256", also: ["algo"]}
    uppercase: {type: "boolean", description: "Upper-case hex.", default: false, also: ["caps"]}
  requests:
  - "[md5](algorithm=md5) of [banana](input)"
  - "hash the string \"[the quick brown fox](input)\""
  - "What's the [SHA-256](algorithm=sha256) for [release_2024_10](input), [in capitals](uppercase=true)?"
  - "[abc 123](input) [sha1](algorithm=sha1) [lowercase](uppercase=false)"
  - "I need a checksum"
  - "digest [good morning team](input) for me"
  near_misses:
  - "how do I make hash browns"
- name: "password.generate"
  description: "Creates random passwords."
  also:
  - ["newSecret", "Make a strong password"]
  - ["random_passphrase", "Random credential generator"]
  arguments:
    length: {type: "integer", description: "Characters in each.", default: 16, also: ["chars"]}
    count: {type: "integer", description: "How many.", default: 1, also: ["n"]}
    symbols: {type: "boolean", description: "Include punctuation.", default: true, also: ["special_chars"]}
    digits: {type: "boolean", description: "Include numbers.", default: true, also: ["numbers"]}
  requests:
  - "make me a password"
  - "[24](length) character password [without special characters](symbols=false)"
  - "I'm setting up the class laptops and need [thirty](count) passwords, [8](length) long."
  - "random password, [with numbers](digits=true) and [with symbols](symbols=true)"
  - "[5](count) passwords of [twelve](length) chars, [leave out digits](digits=false)"
  - "come up with something secure, [no punctuation](symbols=false), for my new login"
  near_misses:
  - "I forgot my password"
- name: "time.convert_zone"
  description: "Converts a time from one time zone to another."
  also:
  - ["tzConvert", "What a time is somewhere else"]
  - ["shift_timezone", "Time zone calculator"]
  arguments:
    time: {type: "string", description: "The time to convert.", required: true, also: ["at"]}
    from_zone: {type: "string", description: "Zone or city it is given in.", also: ["source_tz"], values: ["UTC", "Chicago", "Europe/Paris"]}
    to_zone: {type: "string", description: "Zone or city wanted.", required: true, also: ["target_tz"], values: ["IST", "Auckland", "America/Denver"]}
  requests:
  - "[3pm](time) [London](from_zone) in [Tokyo](to_zone)"
  - "what's [09:30](time) [PST](from_zone) in [CET](to_zone)"
  - "What time will it be in [Mumbai](to_zone) when it's [noon](time) in [New York](from_zone)?"
  - "The webinar's at [17:00](time) [UTC](from_zone). Convert that."
  - "[eight in the morning](time) for someone in [Asia/Seoul](to_zone) time"
  - "convert between time zones"
  near_misses:
  - "change my laptop's time zone"
- name: "webhook.register"
  description: "Subscribes a URL to events."
  also:
  - ["addCallback", "Send events to my endpoint"]
  - ["hooks_create", "Set up a webhook"]
  arguments:
    url: {type: "string", description: "Receiver.", required: true, also: ["callback_url"], values: ["https://example.com/hooks/in", "https://bot.example.org/cb"]}
    events: {type: "array", items: {type: "string"}, description: "Event names, e.g. 'order.paid'.", required: true, also: ["topics"], values: ["user.created", "build.failed", "push"]}
    retries: {type: "integer", description: "Delivery attempts.", default: 3, also: ["max_attempts"]}
  requests:
  - "send [invoice.paid](events) events to [https://example.com/wh](url)"
  - "Register [https://hooks.example.net/x1](url) for [issue.opened](events) and [issue.closed](events), [5](retries) retries."
  - "add a webhook"
  - "whenever [deploy.finished](events) fires, call [https://chat.example.org/in/77](url)"
  - "new callback at [https://example.io/listen](url), retry [ten](retries) times"
  - "hook up [cart.abandoned](events), [cart.updated](events)"
  near_misses:
  - "why isn't my webhook firing"
