tools:
- name: "search.web"
  description: "Runs a general web search and returns ranked pages with snippets. Use it for facts, how-tos and anything that is not news, pictures or papers."
  also:
  - ["webLookup", "Look something up on the internet"]
  - ["query_engine", "Full-text search of public web pages"]
  arguments:
    q: {type: "string", description: "The search terms, e.g. 'how to descale a kettle'.", required: true, also: ["query", "keywords"], values: ["why cats knead", "tallest building in Africa", "rust borrow checker explained", "sourdough starter smells like acetone", "history of the Hanseatic League"]}
    site: {type: "string", description: "Restrict results to one domain, e.g. 'example.org'.", also: ["domain", "within_site"], values: ["reddit.com", "gov.uk", "docs.python.org"]}
    num_results: {type: "integer", description: "How many results to return.", default: 10, also: ["limit", "top_k"]}
    safe: {type: "boolean", description: "Filter out adult content.", also: ["safe_search", "family_filter"]}
  requests:
  - "google [how long do tortoises live](q)"
  - "Can you search the web for [induction hob error E4](q) and give me the top [three](num_results) hits?"
  - "look on [stackoverflow.com](site) for [pandas merge duplicate columns](q)"
  - "My son has a school project. Search [human reproductive system](q), [kid-friendly results only](safe=true) please."
  - "\"[best time to prune apple trees](q)\" search that"
  - "I need [20](num_results) links about [passive house ventilation](q) from [energy.gov](site), [safe search off](safe=false)"
  - "find out [who invented the zipper](q)"
  - "can you do a web search for me"
  - "I keep hearing the term and feel silly asking. Could you look up [what a heat pump actually does](q)?"
  near_misses:
  - "make duckduckgo my default engine"
- name: "search.news"
  description: "Finds recent news articles on a topic, optionally within a date range."
  also:
  - ["getHeadlines", "Fetch press coverage about a subject"]
  - ["news_articles_find", "Search newspapers and wires"]
  arguments:
    topic: {type: "string", description: "Subject of the articles.", required: true, also: ["about", "search_term"], values: ["the rail strike", "Nvidia", "wildfires in Portugal", "interest rates"]}
    from_date: {type: "string", description: "Earliest publication date, YYYY-MM-DD.", also: ["since", "published_after"]}
    to_date: {type: "string", description: "Latest publication date, YYYY-MM-DD.", also: ["until", "published_before"]}
    sort_by: {type: "string", enum: ["relevance", "newest", "popularity"], description: "Order of the results.", default: "relevance", also: ["order", "ranking"]}
  requests:
  - "any news on [the dockworkers dispute](topic)"
  - "What did the papers say about [lithium mining](topic) between [March 3](from_date) and [March 18](to_date)?"
  - "[most read](sort_by=popularity) stories on [the Kenyan election](topic)"
  - "articles about [Boeing](topic) since [last Monday](from_date), [most recent first](sort_by=newest)"
  - "I'm writing a retrospective and want press coverage of [the Suez blockage](topic) published before [2021-04-15](to_date)."
  - "show me the headlines"
  - "[measles outbreak](topic) news [2024-01-01](from_date) to [2024-02-01](to_date) by [best match](sort_by=relevance)"
  near_misses:
  - "cancel my newspaper subscription"
  - "I can't stand reading the news these days"
- name: "search.images"
  description: "Searches for pictures on the web."
  also:
  - ["findPictures", "Get photos or drawings matching some words"]
  - ["img_search", "Image results for a query"]
  arguments:
    q: {type: "string", description: "What the pictures should show.", required: true, also: ["subject", "query"], values: ["red pandas", "art deco doorways", "the Milky Way over a desert"]}
    kind: {type: "string", enum: ["photo", "clipart", "gif", "line_drawing"], description: "Type of image.", also: ["image_type", "style"]}
    min_width: {type: "integer", description: "Smallest width in pixels.", also: ["width_at_least"]}
    reusable: {type: "boolean", description: "Only images licensed for reuse.", default: false, also: ["free_to_use", "open_license"]}
  requests:
  - "show me pictures of [a quokka](q)"
  - "need an [animated](kind=gif) image of [a dancing penguin](q)"
  - "Find [royalty free](reusable=true) [photographs](kind=photo) of [wind turbines](q) at least [1920](min_width) pixels wide."
  - "[birthday cake](q) [clip art](kind=clipart)"
  - "It's for a colouring sheet, so [outline sketches](kind=line_drawing) of [dinosaurs](q) that [I'm allowed to republish](reusable=true)"
  - "images, [Lisbon trams](q), nothing narrower than [800](min_width)px"
  - "got any pics of [Brutalist churches in Poland](q)"
  near_misses:
  - "remove the background from this picture"
- name: "search.scholar"
  description: "Looks up academic papers by keywords, author and year of publication."
  also:
  - ["paperSearch", "Query a database of research literature"]
  - ["find_publications", "Find scientific articles"]
  arguments:
    keywords: {type: "string", description: "Words in the title or abstract.", also: ["terms", "subject"], values: ["graph neural networks", "coral bleaching", "sleep and memory"]}
    author: {type: "string", description: "Name of an author, e.g. 'A. Okafor'.", also: ["written_by", "researcher"], values: ["Priya Raman", "Lindqvist", "J. M. Ortega"]}
    year_from: {type: "integer", description: "First year to include.", also: ["start_year", "min_year"]}
    year_to: {type: "integer", description: "Last year to include.", also: ["end_year", "max_year"]}
    open_access: {type: "boolean", description: "Only papers that are free to read.", also: ["free_only"]}
  requests:
  - "papers on [microplastics in soil](keywords)"
  - "What has [Helen Marsh](author) published since [2018](year_from)?"
  - "I'm doing a lit review. Get me studies about [bilingual aphasia](keywords) from [2005](year_from) through [2015](year_to), [nothing paywalled](open_access=true)."
  - "anything by [Tanaka](author) on [perovskite stability](keywords)"
  - "research up to [1999](year_to) about [dark matter halos](keywords) pls"
  - "find me some academic papers"
  - "[open access](open_access=true) [gut microbiome](keywords) literature, author is [de Vries](author) not de Witt"
  near_misses:
  - "format this citation in APA"
  - "submit my manuscript to the journal"
- name: "page.fetch"
  description: "Downloads one web page and returns its content."
  also:
  - ["readUrl", "Open a link and get what it says"]
  - ["scrape_page", "Retrieve a page by its address"]
  arguments:
    url: {type: "string", description: "Full address, e.g. https://example.com/a.", required: true, also: ["link", "address"], values: ["https://example.org/blog/2023/notes", "www.example.net/pricing", "http://shop.example.com/item?id=88"]}
    format: {type: "string", enum: ["text", "html", "markdown"], description: "Form of the output.", default: "text", also: ["output", "render_as"]}
    timeout: {type: "integer", description: "Seconds to wait before giving up.", default: 30, also: ["timeout_s", "max_wait_seconds"]}
  requests:
  - "fetch [https://example.com/terms](url)"
  - "Grab the [raw source](format=html) of [https://news.example.org/story/4471](url) for me."
  - "what does [example.net/about-us](url) say"
  - "Their server is slow so allow [90 seconds](timeout). The page is [http://archive.example.edu/~kim/thesis.html](url) and I want it as [markdown](format=markdown)."
  - "pull down [docs.example.io/v2/auth](url) in [plain text](format=text)"
  - "read a web page for me"
  - "A colleague sent me [https://example.org/p?id=7&lang=en](url) and I can't open it here, get the contents."
  near_misses:
  - "bookmark https://example.com/recipes"
- name: "page.watch"
  description: "Watches a page and sends an email when it changes."
  also:
  - ["createChangeAlert", "Get notified when a site is updated"]
  - ["monitor_url", "Track changes to a link"]
  arguments:
    url: {type: "string", description: "Page to watch.", required: true, also: ["page", "target_url"], values: ["https://example.com/jobs", "example.org/results"]}
    email: {type: "string", description: "Where alerts go.", also: ["notify", "recipient"], values: ["jo@example.com", "r.singh@example.org"]}
    frequency: {type: "string", enum: ["hourly", "daily", "weekly"], description: "How often to check.", also: ["interval"]}
    contains: {type: "string", description: "Alert only if this text appears.", also: ["trigger_text", "phrase"], values: ["back in stock", "Applications open"]}
  requests:
  - "tell me when [https://example.com/tickets](url) changes"
  - "Check [example.org/waitlist](url) [every morning](frequency=daily) and mail [fen@example.net](email) if anything's different"
  - "Keep an eye on [https://store.example.com/gpu](url) and ping me once it says \"[Add to basket](contains)\"."
  - "monitor [www.example.gov/notices](url) [once a week](frequency=weekly)"
  - "alert [ops@example.com](email) if the words [major outage](contains) turn up on [status.example.io](url), look [every hour](frequency=hourly)"
  - "I'd like to track a page for updates"
  near_misses:
  - "stop watching that page"
  - "how many page alerts have I got"
