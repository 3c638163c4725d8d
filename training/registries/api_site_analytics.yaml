tools:
- name: "runReport"
  description: "Returns website metrics for a date range, optionally split by a dimension."
  also:
  - ["analytics.query", "Traffic figures"]
  - ["get_metrics", "Visits, conversions and revenue over time"]
  arguments:
    metrics: {type: "array", items: {type: "string", enum: ["visitors", "pageviews", "bounce_rate", "revenue"]}, required: true, also: ["measures"]}
    startDate: {type: "string", description: "Start of the range, e.g. 2024-01-31.", also: ["from"]}
    endDate: {type: "string", description: "End of the range.", also: ["to"]}
    groupBy: {type: "string", enum: ["country", "device", "source"], description: "Dimension.", also: ["breakdown"]}
    site: {type: "string", description: "Property to report on.", also: ["domain"], values: ["blog.example.com", "example.shop"]}
  requests:
  - "[how many people came](metrics=visitors) to [example.org](site) since [Monday](startDate)"
  - "[page views](metrics=pageviews) and [bounce rate](metrics=bounce_rate) from [Jan 1](startDate) to [Jan 31](endDate)"
  - "[sales](metrics=revenue) split by [where the traffic came from](groupBy=source)"
  - "Boss wants [uniques](metrics=visitors), [mobile versus desktop](groupBy=device), [2024-04-01](startDate) through [2024-06-30](endDate)."
  - "run a traffic report"
  - "[revenue](metrics=revenue) per [country](groupBy=country) up to [yesterday](endDate) on [store.example.net](site)"
  - "[hits](metrics=pageviews) for [docs.example.io](site)"
  - "for the period ending [March 31](endDate), how much [money did the site make](metrics=revenue)"
  near_misses:
  - "how do I install the tracking script"
  - "block bots from our site"
- name: "topPages"
  description: "Lists the most visited pages."
  also:
  - ["content.ranking", "Most popular URLs"]
  - ["best_content", "Pages by traffic"]
  arguments:
    n: {type: "integer", description: "How many pages.", default: 10, also: ["limit"]}
    pathPrefix: {type: "string", description: "Only paths that start with this.", also: ["section"], values: ["/blog", "/help/billing"]}
    days: {type: "integer", description: "Look-back window in days.", default: 30, also: ["last_days"]}
  requests:
  - "what are our most popular pages"
  - "top [5](n) under [/recipes](pathPrefix)"
  - "best [twenty](n) pages of the last [7 days](days)"
  - "Which articles in [/news/2024](pathPrefix) got read most over [ninety days](days)?"
  - "[3](n) busiest URLs"
  - "rank the [/products](pathPrefix) pages by traffic"
  near_misses:
  - "delete our least popular pages"
- name: "funnelAnalysis"
  description: "Shows how many users go through a sequence of events."
  also:
  - ["funnels.compute", "Drop-off between steps"]
  - ["conversion_path", "Step by step conversion"]
  arguments:
    steps: {type: "array", items: {type: "string"}, description: "Event names in order.", required: true, also: ["events"], values: ["view_item", "signup", "trial_started"]}
    segment: {type: "string", description: "Only this group of users.", also: ["audience"], values: ["returning customers", "Android users"]}
  requests:
  - "funnel from [landing](steps) to [signup](steps) to [purchase](steps)"
  - "Where do [new users](segment) drop off between [add_to_cart](steps) and [checkout](steps)?"
  - "steps [install](steps), [open](steps), [subscribe](steps), segment [EU visitors](segment)"
  - "build me a funnel"
  - "of those who hit [pricing_viewed](steps) how many reach [demo_booked](steps)"
  - "conversion funnel for [students](segment)"
  near_misses:
  - "rename the signup event"
- name: "createExperiment"
  description: "Starts an A/B test on a page."
  also:
  - ["abtest.launch", "Run a split test"]
  - ["new_variant_test", "Compare versions of a page"]
  arguments:
    name: {type: "string", description: "Name of the test.", required: true, also: ["experiment"], values: ["Green CTA", "hero-copy-v2"]}
    page: {type: "string", description: "Path under test.", also: ["url"], values: ["/pricing", "/signup"]}
    trafficPct: {type: "integer", description: "Share of visitors included.", default: 50, also: ["allocation"]}
    variants: {type: "integer", description: "Number of versions.", default: 2, also: ["arms"]}
  requests:
  - "start an A/B test called [Short form](name)"
  - "Split test [/checkout](page) with [3](variants) versions on [20](trafficPct)% of visitors, name it \"[Trust badges](name)\"."
  - "launch experiment [sticky-nav](name) at [ten](trafficPct) percent"
  - "I'd like to A/B test [/home](page)"
  - "[four](variants) variants, [Price anchors](name), on [/plans](page)"
  - "set up a new experiment"
  near_misses:
  - "stop the Short form test"
- name: "experimentResults"
  description: "Reports which variant of a test is winning."
  also:
  - ["abtest.outcome", "Results of a split test"]
  - ["get_uplift", "Significance and winner"]
  arguments:
    name: {type: "string", description: "The test.", required: true, also: ["experiment_name"], values: ["Free shipping banner", "exp-114"]}
    confidence: {type: "number", description: "Confidence level in percent.", default: 95, also: ["level"]}
  requests:
  - "how's the [Blue button](name) test doing"
  - "is [onboarding-v3](name) significant at [99](confidence) percent"
  - "It's been two weeks. Do we have a winner for [Annual toggle](name)?"
  - "results [exp-52](name)"
  - "at [90](confidence)% confidence, which side won [No popup](name)"
  - "show A/B results"
  near_misses:
  - "what does p-value mean"
- name: "scheduleDigest"
  description: "Emails a dashboard regularly."
  also:
  - ["reports.subscribe", "Recurring report by mail"]
  - ["send_dashboard", "Deliver a dashboard on a schedule"]
  arguments:
    dashboard: {type: "string", description: "Dashboard name.", required: true, also: ["report"], values: ["Growth", "SEO overview"]}
    recipients: {type: "array", items: {type: "string"}, description: "Email addresses.", required: true, also: ["to"], values: ["cmo@example.com", "team@example.org"]}
    cadence: {type: "string", enum: ["daily", "weekly", "monthly"], also: ["frequency"]}
    at: {type: "string", description: "Time of day.", also: ["send_time"]}
  requests:
  - "send [Acquisition](dashboard) to [ana@example.com](recipients) [every week](cadence=weekly)"
  - "[Each morning](cadence=daily) at [8:30](at), mail the [Ops KPIs](dashboard) dashboard to [li@example.org](recipients) and [max@example.org](recipients)."
  - "[board@example.net](recipients) should get [Exec summary](dashboard) [once a month](cadence=monthly)"
  - "subscribe me to the [Retention](dashboard) dashboard"
  - "set up a recurring report email"
  - "[weekly](cadence=weekly) [5pm](at) [Campaigns](dashboard) digest"
  near_misses:
  - "unsubscribe Ana from the digest"
- name: "liveVisitors"
  description: "Number of people on the site at this moment."
  also:
  - ["realtime.count", "Active users now"]
  - ["who_is_online", "Current audience size"]
  arguments: {}
  requests:
  - "how many people are on the site right now"
  - "live visitor count"
  - "The newsletter just went out, anyone browsing at the moment?"
  - "active users this second"
  - "are we busy online right now"
  near_misses:
  - "is our website down"
