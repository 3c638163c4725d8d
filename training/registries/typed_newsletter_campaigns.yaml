tools:
- name: audience.addSubscriber
  description: "Adds a contact to a mailing list given an e-mail address, with an optional name and tags."
  also: [[subscribeContact, "Adds a subscriber"], [member_create, "Signs someone up for mailings"]]
  arguments:
    email: &e {type: string, required: true, description: "The contact's address in the form name@domain.", also: [address], values: [ola@example.com, d.marsh@example.org, fan77@example.net, Yuki.T@example.com, shop+news@example.org, ed@example.edu]}
    list: &l {type: string, description: "Name of the mailing list. The main list by default.", also: [audience], values: ["Weekly Digest", donors, "Friends of the Park", beta-testers, "Class of 2019", wholesale]}
    fullName: {type: string, description: "First and last name, e.g. 'Ana Ruiz'.", also: [name], values: ["Petra Lund", "J. R. Okoye", "li wei", "Maria de la Cruz", Sven, "Dr. Amal Haddad"]}
    tags: {type: array, items: {type: string}, description: "Labels used for segmenting.", also: [labels], values: [vip, "trade show", Spanish, early-bird, volunteer, "2031 lead"]}
  requests:
  - "Add [Noel Farrow](fullName), [noel@example.com](email), to the '[Book Club](list)' list."
  - "We met at booth 12. Please subscribe \"[gia@example.org](email)\" and tag her [expo](tags) and [retail](tags)."
  - "I have a new subscriber."
  - "[rex@example.net](email) -> [alumni](list)"
  - "Could [Hye-jin Park](fullName) start getting our emails?"
  - "With tags '[press](tags)', '[local](tags)' and '[radio](tags)', sign up [desk@example.com](email)."
  - "[Garden Tips](list) should also go to [w.boyd@example.edu](email) from now on."
  near_misses: ["Is Noel already subscribed?", "Buy me a list of leads."]
- name: audience.removeSubscriber
  description: "Unsubscribes a contact from a mailing list and optionally erases their stored data."
  also: [[optOutContact, "Removes a subscriber"], [member_delete, "Stops mailing someone"]]
  arguments:
    email: *e
    list: *l
    erase: {type: boolean, default: false, description: "Also delete all personal data permanently.", also: [forget]}
  requests:
  - "Please take [ivy@example.org](email) off '[Monthly Offers](list)'."
  - "We got a privacy request. Remove [c.holm@example.com](email) and [wipe all his data](erase=true)."
  - "unsub [bounce9@example.net](email)"
  - "Someone wants to opt out."
  - "From the [parents](list) list, drop \"[tam@example.edu](email)\" but [keep her record](erase=false)."
  - "[ross@example.com](email) has complained 2 times and mustn't hear from us again."
  - "Could you remove a contact from [Race Updates](list)?"
  near_misses: ["Why do people unsubscribe?", "Don't remove Ivy."]
- name: audience.importCsv
  description: "Imports contacts in bulk from a CSV file at a path or URL into a mailing list."
  also: [[uploadContacts, "Imports a contact file"], [members_bulk_load, "Loads many addresses at once"]]
  arguments:
    source: {type: string, required: true, description: "Local path or https URL of the CSV file.", also: [file], values: [signups.csv, "/exports/crm 2031.csv", "https://example.com/f/leads.csv", "~/Desktop/fair.csv", "data/members_v2.csv", Guests.CSV]}
    list: *l
    skipRows: {type: integer, default: 1, description: "Number of header rows to ignore.", also: [header_rows]}
  requests:
  - "Import '[webinar.csv](source)' into '[Prospects](list)'."
  - "There are 900 names in [https://example.org/out/a.csv](source). Please load them, skipping [2](skipRows) rows."
  - "I'd like to upload a spreadsheet of contacts."
  - "bulk add [/tmp/till.csv](source)"
  - "Fill the [Season Ticket Holders](list) list from \"[box office.csv](source)\"."
  - "Ignoring the first [three](skipRows) lines, bring in [old/list.csv](source)."
  - "Could you import a file to [customers-eu](list)?"
  near_misses: ["Export my subscribers to CSV.", "What columns does the file need?"]
- name: campaigns.createDraft
  description: "Creates a draft campaign with a subject line, a sender name and a design template."
  also: [[newMailing, "Starts a campaign"], [broadcast_draft, "Prepares a newsletter without sending it"]]
  arguments:
    subject: {type: string, required: true, description: "The subject line, at most 150 characters.", also: [subject_line], values: ["Our spring menu is here", "Last chance: 20% off", "what we learned this year", "You're invited", "Five walks for wet days", "News from the workshop"]}
    list: *l
    fromName: {type: string, description: "The sender name recipients see.", also: [sender], values: ["Team Alder", "Rosa at Kiln", "The Night Library", hello, "Finch & Wren", "Coach Dev"]}
    template: {type: string, enum: [plain, newsletter, promotion], description: "The layout. Default is newsletter.", also: [layout]}
  requests:
  - "Create a campaign with the subject '[We are moving to a bigger shop](subject)' for the [regulars](list) list."
  - "It should come from \"[Maya at Loop](fromName)\". The headline is \"[Three new colours for autumn](subject)\"."
  - "I want to start a new mailing."
  - "draft, [text only](template=plain), subject [Office closed on Monday](subject)"
  - "Could you prepare a [promo](template=promotion) for '[Gold Members](list)'?"
  - "Please begin an email blast titled [Thank you for a wonderful season](subject), sender [Riverside Choir](fromName)."
  - "Set up issue 40 as a draft from [The Editors](fromName)."
  near_misses: ["What makes a good subject line?", "Delete all my drafts."]
- name: campaigns.schedule
  description: "Schedules an existing draft to be sent to its whole audience at the given time."
  also: [[queueMailing, "Schedules a campaign"], [broadcast_send_at, "Sets when a newsletter goes out"]]
  arguments:
    campaignId: &c {type: string, required: true, description: "Identifier of the campaign, e.g. 'cmp_83d1'.", also: [mailing_id], values: ["4471", cmp_20af, NL-118, "90a3c7", spring-31, "56002"]}
    sendAt: {type: string, required: true, description: "Date and time as 'YYYY-MM-DD HH:MM'.", also: [when], values: ["2031-03-02 09:00", "tomorrow at 7 am", "Friday noon", "April 1st", "next Tuesday at 10", "tonight"]}
    timezone: {type: string, description: "IANA zone such as 'Europe/Paris'. The account's zone by default.", also: [tz], values: [America/Chicago, UTC, Asia/Kolkata, Europe/Madrid, EST, Africa/Nairobi]}
  requests:
  - "Schedule the campaign with ID [7183](campaignId) for [2031-01-15 08:30](sendAt)."
  - "'[cmp_c40](campaignId)' is approved. It should go out [Thursday at 6 pm](sendAt), [America/Denver](timezone)."
  - "Can you queue my newsletter?"
  - "[NL-52](campaignId) [monday 9am](sendAt) [UTC](timezone)"
  - "On [June 3](sendAt), please release it to all 4000 readers."
  - "Using \"[Asia/Tokyo](timezone)\" time, line up \"[winter-2](campaignId)\"."
  - "I'd like everyone to receive [30871](campaignId) [tomorrow morning](sendAt)."
  near_misses: ["What's the best day to send emails?", "Recall the email that just went out."]
- name: campaigns.sendTest
  description: "Sends a preview of a draft campaign to a few addresses only."
  also: [[previewMailing, "Sends a test email"], [broadcast_proof, "Lets colleagues check a newsletter first"]]
  arguments:
    campaignId: *c
    recipients: {type: array, items: {type: string}, required: true, description: "Up to five e-mail addresses.", also: [to], values: [qa@example.com, boss@example.org, me@example.net, L.Ferro@example.com, proof2@example.edu, art@example.org]}
  requests:
  - "Send a test of '[cmp_9e1](campaignId)' to [jun@example.com](recipients) and [pia@example.org](recipients)."
  - "I want to see it on my phone first. Preview to [self@example.net](recipients), please."
  - "test send [2264](campaignId)"
  - "Could I get a proof copy?"
  - "Let \"[legal@example.com](recipients)\" look over the draft with ID [8015](campaignId)."
  - "[a@example.org](recipients), [b@example.org](recipients) and [cy@example.edu](recipients) need a sample of [NL-7](campaignId)."
  - "Before the 10 o'clock send, do a trial of [fall-sale](campaignId)."
  near_misses: ["The test landed in spam.", "Test my internet speed."]
- name: reports.getCampaignStats
  description: "Retrieves delivery and engagement figures given the identifier of a sent campaign."
  also: [[mailingResults, "Shows campaign statistics"], [broadcast_performance, "Tells how a newsletter did"]]
  arguments:
    campaignId: *c
    metrics: {type: array, items: {type: string, enum: [opens, clicks, bounces, unsubscribes]}, description: "Figures to include. All by default.", also: [fields]}
  requests:
  - "How did campaign [6630](campaignId) perform?"
  - "I present at 2. Please get [opens](metrics) and [clicks](metrics) for '[cmp_71b](campaignId)'."
  - "[bounces](metrics) [NL-90](campaignId)"
  - "Can I see my newsletter stats?"
  - "How many people [opted out](metrics=unsubscribes) after \"[price-news](campaignId)\"?"
  - "Did anybody [follow the links](metrics=clicks) in the one with ID [14408](campaignId)?"
  - "I'm curious how many [read it](metrics=opens) and how many [were undeliverable](metrics=bounces)."
  near_misses: ["What's a typical open rate in retail?", "Reset the statistics."]
- name: experiments.createSplitTest
  description: "Tests two subject lines on a sample of the audience and sends the winner to the rest after a wait."
  also: [[abTest, "Starts an A/B test"], [variants_compare, "Finds out which headline works better"]]
  arguments:
    subjectA: {type: string, required: true, description: "The first subject line.", also: [variant_a], values: ["Your gift is waiting", "New this week", "don't miss out", "A note from our founder", "Sale starts now", "Ten ideas for May"]}
    subjectB: {type: string, required: true, description: "The second subject line.", also: [variant_b], values: ["Open for a surprise", "Just landed", "only 2 days left", "We owe you thanks", "Prices down", "Ready for summer"]}
    samplePercent: {type: number, default: 20, description: "Share of the audience in the test, in percent.", also: [sample]}
    waitHours: {type: integer, default: 4, description: "Hours before the winner is picked.", also: [wait]}
  requests:
  - "Test '[Free shipping all weekend](subjectA)' against '[Your cart misses you](subjectB)'."
  - "I can't decide between \"[Meet the makers](subjectA)\" and \"[Who made your mug](subjectB)\". Try both on [15](samplePercent)%."
  - "Could you set up an A/B test?"
  - "split test, wait [6](waitHours) h, sample [30](samplePercent)"
  - "Variant B is [Back in stock](subjectB) and variant A is [It has returned](subjectA), pick after [2](waitHours) hours."
  - "Please compare two headlines on [ten](samplePercent) percent of our 8000 readers."
  - "Run an experiment with '[Doors open at six](subjectA)' as the first option."
  near_misses: ["What is statistical significance?", "I liked the first headline more."]
- name: links.createTracked
  description: "Creates a short link with tracking parameters for the given destination URL."
  also: [[shortenUrl, "Makes a tracked short link"], [utm_build, "Tags an address so that visits can be counted"]]
  arguments:
    url: {type: string, required: true, description: "The destination, starting with http:// or https://.", also: [destination], values: ["https://example.com/sale", "https://shop.example.org/p/118?c=red", "www.example.net/join", "https://example.edu/open-day", "http://example.com/a/b", "example.org/menu"]}
    source: {type: string, description: "Value of utm_source, e.g. 'newsletter'.", also: [utm_source], values: [instagram, "print flyer", podcast, partner_blog, LinkedIn, sms]}
    slug: {type: string, description: "Custom ending of the short link. Random by default.", also: [alias], values: [spring, go-2031, RSVP, deal5, new_menu, hello]}
  requests:
  - "Shorten [https://example.com/events/gala](url) with the ending '[gala](slug)'."
  - "It's going on 200 posters. I need a trackable link to \"[https://example.org/vote](url)\", source \"[poster](source)\"."
  - "Can you make a short link?"
  - "utm [facebook](source) [example.net/trial](url)"
  - "Please use [join-us](slug) as the alias for [https://example.edu/jobs](url)."
  - "I want to count visits coming from [YouTube](source)."
  - "[https://shop.example.com/c/boots?page=2](url) is too long, could you trim it down?"
  near_misses: ["Is this link safe to open?", "The link in the footer is broken."]
- name: coupons.generate
  description: "Generates a discount code with a percentage off, a minimum spend and a limit on redemptions."
  also: [[makePromoCode, "Creates a coupon"], [voucher_issue, "Offers readers money off"]]
  arguments:
    code: {type: string, description: "The code customers type, in capitals. Random by default.", also: [promo_code], values: [WELCOME10, SPRING, thanks-25, VIP2031, BDAY, FREEFALL]}
    percentOff: {type: number, required: true, description: "The discount in percent, from 1 to 100.", also: [discount]}
    minSpend: {type: number, default: 0, description: "Smallest qualifying order total.", also: [minimum]}
    maxUses: {type: integer, description: "Total redemptions allowed. Unlimited by default.", also: [limit]}
  requests:
  - "Create the code '[HARVEST](code)' for [15](percentOff)% off orders over $[40](minSpend)."
  - "The first [100](maxUses) buyers should get [25](percentOff) percent off. Could you make a voucher?"
  - "I need a coupon."
  - "min [75.50](minSpend), [500](maxUses) uses, [12.5](percentOff) pct, [LOYAL](code)"
  - "We turn 10 this year, so please issue \"[DECADE](code)\"."
  - "Give readers a [five](percentOff) percent discount code."
  - "If they spend [200](minSpend), [BIGCART](code) should take off [30](percentOff)%."
  near_misses: ["Find me a coupon for shoes.", "Disable the SPRING code."]
talk: ["Our readers are lovely.", "That was a busy launch.", "I'll check with design.", "Perfect, thanks a lot.", "My inbox is a mess.", "right then"]
