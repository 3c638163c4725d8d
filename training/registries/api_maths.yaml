tools:
- name: "math.solve_quadratic"
  description: "Finds the roots of ax^2 + bx + c = 0."
  also:
  - ["quadraticRoots", "Solve a second-degree equation"]
  - ["find_roots", "Zeros of a parabola from its coefficients"]
  arguments:
    a: {type: "number", description: "Coefficient of x squared.", required: true, also: ["quadratic_coef"]}
    b: {type: "number", description: "Coefficient of x.", required: true, also: ["linear_coef"]}
    c: {type: "number", description: "Constant term.", required: true, also: ["constant"]}
  requests:
  - "roots for a=[2](a), b=[5](b), c=[-3](c)"
  - "solve [3](a)x^2 + [7](b)x + [2](c) = 0"
  - "Homework help! The quadratic has coefficients [1](a), [-6](b) and [9](c)."
  - "c is [10](c), b is [11](b), a is [four](a), what's x"
  - "help me solve a quadratic"
  - "where does [5](a) x squared plus [20](b) x plus [15](c) hit zero"
  - "find both solutions where a equals [0.5](a), b equals [-2](b) and c equals [1.5](c)"
  near_misses:
  - "who discovered the quadratic formula"
  - "solve these three simultaneous equations"
- name: "units.convert"
  description: "Converts a measurement from one unit to another."
  also:
  - ["convertMeasure", "Change length, mass, volume or temperature units"]
  - ["unit_calc", "Unit converter"]
  arguments:
    value: {type: "number", description: "Quantity to convert.", required: true, also: ["amount"]}
    from_unit: {type: "string", description: "Unit given, e.g. 'miles'.", required: true, also: ["source_unit"], values: ["ounces", "litres", "knots", "Celsius"]}
    to_unit: {type: "string", description: "Unit wanted.", required: true, also: ["target_unit"], values: ["grams", "gallons", "km/h", "Kelvin"]}
    decimals: {type: "integer", description: "Digits after the point.", also: ["precision"]}
  requests:
  - "[26.2](value) [miles](from_unit) in [kilometres](to_unit)"
  - "how many [tablespoons](to_unit) are in [three](value) [cups](from_unit)"
  - "The recipe is American and says [375](value) [Fahrenheit](from_unit). What's that in [Celsius](to_unit)?"
  - "[80](value) [kg](from_unit) to [lbs](to_unit), [1](decimals) decimal place"
  - "convert [acres](from_unit) to [hectares](to_unit)"
  - "express in [bar](to_unit) a pressure of [32](value) [psi](from_unit), rounded to [two](decimals) digits"
  - "what's [14](value) [stone](from_unit)"
  - "I'm [183](value) [cm](from_unit) and the form wants [inches](to_unit)"
  near_misses:
  - "convert 50 dollars to euros"
  - "convert this Word file to PDF"
- name: "stats.describe"
  description: "Computes a statistic of a list of numbers."
  also:
  - ["summarizeNumbers", "Mean, median and spread of values"]
  - ["aggregate_values", "Descriptive statistics"]
  arguments:
    numbers: {type: "array", items: {type: "number"}, description: "The data.", required: true, also: ["values", "data"]}
    measure: {type: "string", enum: ["mean", "median", "stdev", "sum"], also: ["statistic"]}
  requests:
  - "[average](measure=mean) of [4](numbers), [8](numbers) and [15](numbers)"
  - "My marks were [71](numbers), [64](numbers), [88](numbers), [90](numbers). What's the [middle value](measure=median)?"
  - "[add up](measure=sum) [12.5](numbers) [7.25](numbers) [30](numbers)"
  - "[standard deviation](measure=stdev) for [2](numbers), [2](numbers), [5](numbers), [9](numbers), [11](numbers)"
  - "describe this sample: [101](numbers), [98](numbers), [110](numbers)"
  - "I need a [median](measure=median) worked out"
  - "Over 3 days I walked [8200](numbers), [10450](numbers) and [6100](numbers) steps. [Mean](measure=mean)?"
  near_misses:
  - "draw a pie chart of my marks"
- name: "finance.compound_interest"
  description: "Future value of savings with compound interest."
  also:
  - ["growSavings", "What a deposit becomes over time"]
  - ["future_value", "Compound growth calculator"]
  arguments:
    principal: {type: "number", description: "Starting amount.", required: true, also: ["initial"]}
    rate: {type: "number", description: "Yearly rate in percent.", required: true, also: ["annual_rate"]}
    years: {type: "integer", description: "Years invested.", required: true, also: ["term"]}
    compounding: {type: "string", enum: ["yearly", "quarterly", "monthly", "daily"], default: "yearly", also: ["frequency"]}
    monthly_deposit: {type: "number", description: "Added each month.", default: 0, also: ["contribution"]}
  requests:
  - "[5000](principal) at [4](rate)% for [10](years) years"
  - "If I leave [12,000](principal) alone for [eighteen](years) years at [3.5](rate) percent compounded [every month](compounding=monthly), what's it become?"
  - "start with [1000](principal), add [200](monthly_deposit) a month, [7](rate)% return, [30](years) years"
  - "over [6](years) years, [2.1](rate)% paid [every three months](compounding=quarterly) on £[800](principal)"
  - "how much will my savings grow"
  - "Gran left me [9500](principal). What would it be in [five](years) years?"
  near_misses:
  - "open a savings account"
- name: "calculus.integrate"
  description: "Integrates a function, between bounds if they are given."
  also:
  - ["computeIntegral", "Area under a curve"]
  - ["antiderivative", "Symbolic or definite integration"]
  arguments:
    expression: {type: "string", description: "The function, e.g. 'x**2 + 1'.", required: true, also: ["function", "f"], values: ["cos(x)", "3x^2 - 4", "e^t"]}
    lower: {type: "number", description: "Lower bound.", also: ["a", "from"]}
    upper: {type: "number", description: "Upper bound.", also: ["b", "to"]}
    variable: {type: "string", description: "Variable of integration.", default: "x", also: ["wrt"], values: ["y", "u"]}
  requests:
  - "integrate [x^3](expression) from [0](lower) to [2](upper)"
  - "antiderivative of [1/x](expression)"
  - "What's the area under [2t + 5](expression) between [1](lower) and [4](upper), with respect to [t](variable)?"
  - "integral of [sine x over x](expression), upper limit [10](upper), lower limit [0.1](lower)"
  - "I'm stuck on an integral"
  - "[y**2 - y](expression) integrated over [y](variable)"
  near_misses:
  - "differentiate x cubed"
- name: "prob.binomial"
  description: "Probability of k successes in n independent trials."
  also:
  - ["binomialChance", "Odds of so many hits in so many tries"]
  - ["binom_pmf", "Binomial distribution"]
  arguments:
    trials: {type: "integer", description: "Number of attempts.", required: true, also: ["n"]}
    successes: {type: "integer", description: "Number of hits.", required: true, also: ["k"]}
    p: {type: "number", description: "Chance of a hit on one attempt.", default: 0.5, also: ["probability"]}
    cumulative: {type: "boolean", description: "True for at most k, false for exactly k.", default: false, also: ["at_most"]}
  requests:
  - "chance of [7](successes) heads in [10](trials) flips"
  - "Out of [20](trials) free throws at [0.8](p) each, how likely is [exactly](cumulative=false) [15](successes)?"
  - "binomial n [50](trials) k [3](successes) p [0.02](p) [cumulative](cumulative=true)"
  - "odds of [no more than](cumulative=true) [two](successes) duds in [a hundred](trials) bulbs when the defect rate is [0.01](p)"
  - "do a binomial probability"
  - "I toss a coin [six](trials) times, what's the probability of [four](successes) tails"
  near_misses:
  - "flip a coin"
- name: "number.change_base"
  description: "Rewrites an integer in another base."
  also:
  - ["radixConvert", "Binary, octal, decimal and hex"]
  - ["to_base", "Number system conversion"]
  arguments:
    digits: {type: "string", description: "The number as written.", required: true, also: ["number"], values: ["1101", "7F", "4096"]}
    from_base: {type: "integer", enum: [2, 8, 10, 16], description: "Base it is written in.", default: 10, also: ["source_radix"]}
    to_base: {type: "integer", enum: [2, 8, 10, 16], description: "Base wanted.", required: true, also: ["target_radix"]}
  requests:
  - "[255](digits) in [binary](to_base=2)"
  - "what's [hex](from_base=16) [1A3F](digits) in [decimal](to_base=10)"
  - "turn [101101](digits) from [base two](from_base=2) into [octal](to_base=8)"
  - "give me the [hexadecimal](to_base=16) for [48879](digits)"
  - "Permissions say [755](digits), that's [octal](from_base=8). Show me the [bits](to_base=2)."
  - "change a number's base"
  near_misses:
  - "write 1994 in Roman numerals"
