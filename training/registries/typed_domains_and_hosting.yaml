tools:
- name: domains.checkAvailability
  description: "Determines whether a domain name can still be registered and returns its yearly price."
  also: [[isDomainFree, "Checks if a domain is taken"], [registrar_probe, "Tells whether a web address is for sale"]]
  arguments:
    domain: &d {type: string, required: true, description: "Fully qualified domain name without the scheme, e.g. 'example.com'.", also: [domainName, zone], values: [bluefern.example, shop.example.com, two-rivers.example, example.org, Cafe42.example, docs.example.net]}
    suggest: {type: boolean, default: false, description: "Also return similar names that are free.", also: [alternatives]}
  requests:
  - "Is '[mossandmortar.example](domain)' still available?"
  - "I'm opening a bike shop. Has anyone taken [spokes.example](domain)? [Suggest others too](suggest=true)."
  - "[petal-post.example](domain) free?"
  - "Could you check a domain name for me?"
  - "What would \"[kiln9.example](domain)\" cost per year? [Just that name](suggest=false)."
  - "Please see whether [example.net](domain) is up for grabs."
  - "Before I print 500 cards, tell me if I can have [anna-bakes.example](domain)."
  near_misses: ["What makes a memorable domain?", "Sell my domain at auction."]
- name: domains.register
  description: "Purchases a new domain name for a number of years on behalf of the given contact."
  also: [[buyDomain, "Registers a domain"], [registrar_order, "Acquires a web address"]]
  arguments:
    domain: *d
    years: &y {type: integer, default: 1, description: "Term in years, from 1 to 10.", also: [period]}
    email: &e {type: string, description: "A contact address in the form user@host.", also: [contact], values: [ops@example.com, r.silva@example.org, me@example.net, it-team@example.com, Joy88@example.org, owner@example.edu]}
    privacy: {type: boolean, description: "Hide the owner's details from public records.", also: [whois_guard]}
  requests:
  - "Please register '[tidepool.example](domain)' for [3](years) years under [nadia@example.com](email)."
  - "I'll take [oakline.example](domain). [Keep my details hidden](privacy=true)."
  - "buy a domain"
  - "With \"[legal@example.org](email)\" as the contact, purchase \"[vantor.example](domain)\"."
  - "Could you grab [run5k.example](domain) for [two](years) years, [no privacy add-on](privacy=false)?"
  - "We settled on [hearth.example](domain), so go ahead and secure it."
  - "I'd like a [5](years) year registration of a new name."
  near_misses: ["Transfer my domain to another registrar.", "Don't buy it yet."]
- name: domains.renew
  description: "Extends the registration of a domain that the account already owns."
  also: [[extendDomain, "Renews a domain"], [registrar_prolong, "Pushes back a domain's expiry"]]
  arguments:
    domain: *d
    years: *y
  requests:
  - "[example.org](domain) expires in 9 days. Please add [2](years) more years."
  - "Renew '[larkspur.example](domain)'."
  - "Can you keep my domain going for another [four](years) years?"
  - "I don't want [quill.example](domain) to lapse, could you extend it?"
  - "[10](years) yr renewal on \"[example.com](domain)\""
  - "It's time to pay for the domain again."
  - "We have had [brio.example](domain) for 6 years and want [3](years) more."
  near_misses: ["I want a refund for last year's renewal.", "Why did renewal prices go up?"]
- name: dns.createRecord
  description: "Adds a resource record to the DNS zone of a domain with the given type, value and time to live."
  also: [[addDnsEntry, "Creates a DNS record"], [zone_put, "Points a name at a target"]]
  arguments:
    domain: *d
    recordType: &rt {type: string, enum: [A, AAAA, CNAME, MX, TXT], description: "The type of the record.", also: [rrtype]}
    value: {type: string, required: true, description: "Record data: an IP address, a host name or text.", also: [target], values: ["192.0.2.14", "mail.example.net", "2001:db8::7", "v=spf1 -all", "203.0.113.80", "verify=8f31c"]}
    ttl: {type: integer, default: 3600, description: "Time to live in seconds.", also: [ttl_seconds]}
  requests:
  - "Add an [A](recordType) record for [api.example.com](domain) pointing to [198.51.100.23](value) with a TTL of [300](ttl)."
  - "Please make '[www.example.org](domain)' an [alias](recordType=CNAME) of '[edge.example.net](value)'."
  - "I have to prove ownership. Put \"[site-check=a91b77](value)\" in a [TXT](recordType) on [example.net](domain)."
  - "new [mx](recordType=MX) [mx1.example.com](value) ttl [600](ttl)"
  - "Could you create a DNS record?"
  - "[203.0.113.9](value) is the new server, so point [beta.example.com](domain) at it."
  - "For [v6.example.org](domain) I need an [IPv6](recordType=AAAA) entry, cached [120](ttl) seconds."
  near_misses: ["How long does DNS take to propagate?", "Turn on DNSSEC."]
- name: dns.listRecords
  description: "Retrieves the resource records of a zone, optionally only those of one type."
  also: [[getZone, "Shows DNS records"], [zone_dump, "Tells where a name points"]]
  arguments:
    domain: *d
    recordType: *rt
  requests:
  - "What are the [mail exchanger](recordType=MX) entries of '[example.edu](domain)'?"
  - "Where does [status.example.com](domain) point at the moment?"
  - "Please list my DNS records."
  - "I'm debugging since 9 am. Show the [TXT](recordType) values on [example.org](domain)."
  - "dump zone [fable.example](domain)"
  - "Do we have any [CNAME](recordType)s?"
  - "Could I see the full setup for \"[intra.example.net](domain)\"?"
  near_misses: ["Who changed our DNS last week?", "What does TTL stand for?"]
- name: dns.deleteRecord
  description: "Permanently removes one record from a zone given its identifier."
  also: [[removeDnsEntry, "Deletes a DNS record"], [zone_drop, "Takes an entry out of a zone"]]
  arguments:
    recordId: {type: string, required: true, description: "Identifier of the record, e.g. 'rec_91a'.", also: [id], values: ["4471", rec_77c0, R-208, "a3f9e1", "100562", dns-14]}
    domain: *d
  requests:
  - "Delete the record with ID [5830](recordId) from [example.com](domain)."
  - "'[rec_b41](recordId)' is stale. Could you take it out?"
  - "In the zone \"[mint.example](domain)\", drop entry [R-77](recordId)."
  - "I need to remove a record."
  - "rm dns [9c2e40](recordId)"
  - "Please get rid of one of the entries on [example.org](domain)."
  - "We closed that server 2 months ago, so record [31006](recordId) can go."
  near_misses: ["Restore the record I deleted.", "Leave record 5830 alone."]
- name: tls.issueCertificate
  description: "Requests a TLS certificate that covers one or more host names."
  also: [[getSslCert, "Issues an SSL certificate"], [https_enable, "Secures hosts with HTTPS"]]
  arguments:
    hosts: {type: array, items: {type: string}, required: true, description: "Host names to cover; wildcards such as '*.example.com' are allowed.", also: [sans], values: [example.com, "*.example.org", pay.example.net, www.elm.example, m.example.com, cdn2.example.org]}
    keyBits: {type: integer, default: 2048, description: "RSA key size in bits.", also: [key_size]}
    validDays: {type: integer, default: 90, description: "Lifetime in days.", also: [lifetime]}
  requests:
  - "Issue a certificate for '[example.net](hosts)' and '[www.example.net](hosts)'."
  - "Browsers say [book.example.com](hosts) is not secure. Can you get it a padlock?"
  - "I need a [4096](keyBits) bit cert good for [365](validDays) days on [*.lab.example](hosts)."
  - "ssl for [a.example.org](hosts), [b.example.org](hosts), [c.example.org](hosts)"
  - "Please set up HTTPS on my site."
  - "Valid [30](validDays) days, key size [3072](keyBits), host \"[test.example.com](hosts)\"."
  - "Could we have a short [7](validDays)-day certificate?"
  near_misses: ["Revoke the old certificate.", "When does my cert expire?"]
- name: cdn.purgeCache
  description: "Invalidates cached copies of the given paths on every edge server of a site."
  also: [[invalidatePaths, "Clears the CDN cache"], [edge_flush, "Makes visitors get fresh files"]]
  arguments:
    domain: *d
    paths: {type: array, items: {type: string}, description: "URL paths starting with '/'. All paths if omitted.", also: [files], values: ["/index.html", "/img/*", "/css/main.v2.css", "/feed.xml", "/pricing", "/js/app.js"]}
  requests:
  - "Purge '[/logo.png](paths)' and '[/favicon.ico](paths)' on [example.com](domain)."
  - "People still see the old [/menu.pdf](paths). Could you flush it?"
  - "Clear everything cached for \"[news.example.org](domain)\"."
  - "bust the cache"
  - "On [fern.example](domain), please invalidate [/blog/*](paths)."
  - "I shipped 2.4 just now, so [/app.js](paths), [/app.css](paths) and [/sw.js](paths) need refreshing at the edge."
  - "Would you make [store.example.net](domain) stop serving stale pages?"
  near_misses: ["What's our cache hit ratio?", "How do I clear my browser history?"]
- name: web.addRedirect
  description: "Creates an HTTP redirect from a path on the site to another address."
  also: [[forwardUrl, "Adds a redirect"], [rewrite_rule, "Sends visitors of one page to another"]]
  arguments:
    fromPath: {type: string, required: true, description: "The old path, e.g. '/about-us'.", also: [source], values: ["/old", "/jobs", "/2029/sale", "/help.php", "/en/contact", "/promo"]}
    toUrl: {type: string, required: true, description: "Destination path or absolute URL.", also: [destination], values: ["https://example.com/new", "/careers", "https://help.example.org", "/shop/all", "example.net/go", "/v2/docs"]}
    permanent: {type: boolean, default: true, description: "True for a 301, false for a 302.", also: [is_301]}
  requests:
  - "Redirect '[/team](fromPath)' to '[/about](toUrl)' [permanently](permanent=true)."
  - "Visitors should land on [https://example.org/tickets](toUrl) when they open [/gig](fromPath)."
  - "[Just for now](permanent=false), forward [/checkout](fromPath) to [/maintenance](toUrl)."
  - "\"[/faq.html](fromPath)\" gives a 404. Can you add a redirect for it?"
  - "I want to set up a redirect."
  - "[301](permanent=true) [/rss](fromPath) -> [https://feeds.example.com/main](toUrl)"
  - "Please use [/summer](toUrl) as the new home of [/spring](fromPath)."
  near_misses: ["Do redirects hurt search ranking?", "List my redirects."]
- name: mail.createMailbox
  description: "Provisions a new mailbox with a storage quota and an optional forwarding address."
  also: [[addEmailAccount, "Creates a mailbox"], [inbox_provision, "Sets up a new e-mail address"]]
  arguments:
    address: *e
    quotaGb: {type: number, default: 5, description: "Storage limit in gigabytes.", also: [size_gb]}
    forwardTo: {type: string, description: "An existing address that gets a copy of all mail.", also: [copy_to], values: [boss@example.com, k.wu@example.org, archive@example.net, me2@example.com, Dana@example.edu, all@example.org]}
  requests:
  - "Create the mailbox '[press@example.com](address)' with [10](quotaGb) GB."
  - "We hired someone on Monday. She needs [ilse@example.org](address)."
  - "Set up [info@example.net](address) and have it forward to [raj@example.com](forwardTo)."
  - "Copies should go to \"[cfo@example.org](forwardTo)\" from a new account \"[bills@example.org](address)\", [2.5](quotaGb) gigs."
  - "Could I get another email address?"
  - "new inbox [25](quotaGb)gb"
  - "Please provision [noreply@example.edu](address) for us."
  near_misses: ["Reset my mailbox password.", "Send a mail to info@example.net."]
talk: ["The site looks great now.", "Our last host was dreadful.", "I'll tell the client.", "It's always DNS.", "Give me a minute to test.", "Cheers for that."]
