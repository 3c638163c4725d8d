tools:
- name: "quote.latest"
  description: "Current price of one or more listed shares."
  also:
  - ["getStockPrice", "What a stock trades at now"]
  - ["ticker_snapshot", "Live equity quotes"]
  arguments:
    symbols: {type: "array", items: {type: "string"}, description: "Tickers or company names, e.g. ['AAPL'].", required: true, also: ["tickers", "stocks"], values: ["MSFT", "Unilever", "TSM", "BRK.B"]}
    extended_hours: {type: "boolean", description: "Include trading outside the session.", default: false, also: ["prepost"]}
  requests:
  - "what's [NVDA](symbols) at"
  - "prices for [AMD](symbols), [INTC](symbols) and [QCOM](symbols)"
  - "Earnings just came out, how is [Netflix](symbols) doing [after the bell](extended_hours=true)?"
  - "quote [KO](symbols) [PEP](symbols)"
  - "check a share price for me"
  - "how much is one share of [Toyota](symbols) right now"
  - "[premarket](extended_hours=true) on [TSLA](symbols) pls"
  - "I hold 40 shares of [Pfizer](symbols), where's it trading?"
  near_misses:
  - "should I put my pension in tech stocks"
  - "what is a stock split"
- name: "quote.history"
  description: "Past prices of a share over a period, as candles."
  also:
  - ["getPriceSeries", "Historical stock data"]
  - ["ohlc_range", "Open, high, low and close between dates"]
  arguments:
    symbol: {type: "string", description: "Ticker.", required: true, also: ["ticker"], values: ["IBM", "SHOP", "VOD.L"]}
    start: {type: "string", description: "First day, YYYY-MM-DD.", also: ["from"]}
    end: {type: "string", description: "Last day, YYYY-MM-DD.", also: ["to"]}
    interval: {type: "string", enum: ["1h", "1d", "1wk", "1mo"], description: "Width of each candle.", default: "1d", also: ["resolution"]}
  requests:
  - "[AMZN](symbol) from [2023-01-01](start) to [2023-06-30](end)"
  - "[weekly](interval=1wk) candles for [META](symbol) since [last March](start)"
  - "I'm backtesting and need [hourly](interval=1h) bars on [SPY](symbol), [May 1](start) through [May 5](end)."
  - "how has [Nike](symbol) moved historically"
  - "[month by month](interval=1mo) prices up to [December 2020](end) for [XOM](symbol)"
  - "[daily](interval=1d) closes, [GE](symbol), ending [yesterday](end) and starting [Jan 15](start)"
  - "download some price history"
  near_misses:
  - "who is the CEO of Amazon"
- name: "order.place"
  description: "Sends an order to buy or sell shares. Without a limit price it is a market order."
  also:
  - ["submitTrade", "Trade a stock"]
  - ["execute_order", "Buy or sell equities"]
  arguments:
    side: {type: "string", enum: ["buy", "sell"], required: true, also: ["action", "direction"]}
    symbol: {type: "string", description: "Ticker.", required: true, also: ["instrument"], values: ["VTI", "Apple", "BP"]}
    shares: {type: "integer", description: "Number of shares.", required: true, also: ["qty"]}
    limit_price: {type: "number", description: "Worst acceptable price.", also: ["limit"]}
    time_in_force: {type: "string", enum: ["day", "gtc"], description: "'gtc' keeps the order until cancelled.", default: "day", also: ["duration"]}
  requests:
  - "[buy](side=buy) [10](shares) [AAPL](symbol)"
  - "[Dump](side=sell) [250](shares) shares of [PLTR](symbol) at [24.80](limit_price) or better."
  - "at [61](limit_price) dollars I'd [pick up](side=buy) [forty](shares) [Uber](symbol), [leave it open until I cancel](time_in_force=gtc)"
  - "I want to [get out of](side=sell) [Disney](symbol)"
  - "[sell](side=sell) [5](shares) [COST](symbol) limit [900](limit_price) [today only](time_in_force=day)"
  - "[purchase](side=buy) 100, no make it [150](shares) shares in [Ford](symbol)"
  - "My bonus landed so let's [add](side=buy) [twelve](shares) more [VOO](symbol) at market."
  near_misses:
  - "don't sell my Disney shares"
  - "did my buy order fill"
- name: "fx.convert"
  description: "Converts an amount of money between currencies. Codes are ISO 4217, e.g. USD."
  also:
  - ["exchangeMoney", "What a sum is worth in another currency"]
  - ["currency_calc", "Currency converter"]
  arguments:
    amount: {type: "number", description: "Sum to convert.", required: true, also: ["value"]}
    from_currency: {type: "string", enum: ["USD", "EUR", "GBP", "JPY", "INR", "MXN", "CHF"], description: "Currency that you have.", required: true, also: ["base", "source"]}
    to_currency: {type: "string", enum: ["USD", "EUR", "GBP", "JPY", "INR", "MXN", "CHF"], description: "Currency that you want.", required: true, also: ["target", "quote"]}
    on_date: {type: "string", description: "Use the rate of this day.", also: ["as_of"]}
  requests:
  - "[100](amount) [dollars](from_currency=USD) in [euros](to_currency=EUR)"
  - "How many [yen](to_currency=JPY) do I get for [750](amount) [pounds](from_currency=GBP)?"
  - "convert [12,500](amount) [INR](from_currency=INR) to [USD](to_currency=USD)"
  - "For my expenses: dinner was [86.40](amount) [Swiss francs](from_currency=CHF) on [February 9](on_date), what's that in [sterling](to_currency=GBP)?"
  - "what's [two thousand](amount) [pesos](from_currency=MXN) worth"
  - "in [rupees](to_currency=INR), how much is [€](from_currency=EUR)[45](amount)"
  - "change some money into [US dollars](to_currency=USD) for me, just the calculation"
  - "[EUR](from_currency=EUR) [JPY](to_currency=JPY) [300](amount)"
  near_misses:
  - "where's the nearest bureau de change"
  - "I love the look of the new banknotes"
- name: "alert.create"
  description: "Notifies you when a share crosses a price."
  also:
  - ["setPriceTrigger", "Watch a ticker for a level"]
  - ["notify_on_cross", "Stock price alarm"]
  arguments:
    symbol: {type: "string", description: "Ticker to watch.", required: true, also: ["stock"], values: ["GOOG", "Shell"]}
    threshold: {type: "number", description: "Price level.", required: true, also: ["level", "price"]}
    direction: {type: "string", enum: ["above", "below"], also: ["condition"]}
    channel: {type: "string", enum: ["push", "sms", "email"], description: "How to notify.", also: ["via"]}
  requests:
  - "tell me if [BABA](symbol) [falls under](direction=below) [70](threshold)"
  - "[text me](channel=sms) when [Microsoft](symbol) [tops](direction=above) [480](threshold)"
  - "alert on [RIVN](symbol) at [12.5](threshold)"
  - "I'm in meetings all day, so [email](channel=email) me should [JPM](symbol) [dip past](direction=below) [195](threshold)."
  - "set a price alert for [Airbus](symbol)"
  - "[over](direction=above) [1000](threshold) on [LLY](symbol), [phone notification](channel=push)"
  near_misses:
  - "delete my BABA alert"
- name: "company.financials"
  description: "Returns a company's financial statement."
  also:
  - ["getFundamentals", "Reported accounts of a firm"]
  - ["fetch_filing_data", "Income, balance sheet or cash flow"]
  arguments:
    company: {type: "string", description: "Name or ticker.", required: true, also: ["issuer"], values: ["Adobe", "WMT", "Nestlé"]}
    statement: {type: "string", enum: ["income", "balance_sheet", "cash_flow"], also: ["report"]}
    fiscal_year: {type: "integer", description: "Year reported.", also: ["year"]}
    quarterly: {type: "boolean", description: "Quarters in place of the whole year.", default: false, also: ["by_quarter"]}
  requests:
  - "[Starbucks](company) [P&L](statement=income) for [2022](fiscal_year)"
  - "show the [assets and liabilities](statement=balance_sheet) of [Intel](company)"
  - "[cash flow](statement=cash_flow), [ORCL](company), [2019](fiscal_year), [quarter by quarter](quarterly=true)"
  - "I'd like to go over [Spotify](company)'s accounts"
  - "What were [revenue and profit](statement=income) at [Delta](company)? [Annual](quarterly=false) figures."
  - "[2021](fiscal_year) financials [Zoom](company)"
  near_misses:
  - "file my tax return"
- name: "crypto_price"
  description: "Spot price of a cryptocurrency."
  also:
  - ["coinQuote", "What a coin costs"]
  - ["token.rate", "Current value of a digital asset"]
  arguments:
    coin: {type: "string", description: "Coin name or symbol.", required: true, also: ["asset", "token"], values: ["litecoin", "XRP", "Cardano"]}
    exchange: {type: "string", description: "Venue to read from.", also: ["market"], values: ["Bitstamp", "Binance"]}
  requests:
  - "[bitcoin](coin) price"
  - "what's [ETH](coin) going for on [Kraken](exchange)"
  - "is [dogecoin](coin) still worth anything"
  - "On [Coinbase](exchange), how much is [Solana](coin)?"
  - "check crypto prices"
  - "My brother won't shut up about [Monero](coin). What does one cost?"
  near_misses:
  - "send half a bitcoin to my cold wallet"
