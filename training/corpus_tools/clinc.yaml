# The format is explained in snips.yaml.
tools:
  freeze_account: {as: {freeze_account: "Put a hold on a bank account", lockAccount: "Blocks all use of an account", SuspendBanking: "Freeze the user's account."}}
  routing: {as: {routing: "The bank's routing number", getRoutingNumber: "Looks up a routing code", AbaLookup: "Find the number for wires."}}
  pin_change: {as: {pin_change: "Change or recover a PIN", resetPin: "Sets a new PIN", NewPasscode: "Update an account's secret number."}}
  bill_due: {as: {bill_due: "When a bill must be paid", getDueDate: "Returns a payment deadline", NextBillDate: "Due date of a bill."}}
  pay_bill: {as: {pay_bill: "Pay a bill", settleInvoice: "Makes a payment on a bill", BillPay: "Send what is owed to a biller."}}
  account_blocked: {as: {account_blocked: "Why an account is on hold", explainHold: "Explains a frozen account", BlockReason: "Ask about a locked account."}}
  interest_rate: {as: {interest_rate: "An account's interest rate", getInterest: "Tells what rate savings earn", RateLookup: "Bank interest."}, twins: [apr]}
  min_payment: {as: {min_payment: "The least that must be paid", minimumDue: "Returns a bill's minimum payment", LowestPayment: "Smallest allowed payment."}}
  bill_balance: {as: {bill_balance: "How much a bill is", amountOwed: "Tells what is owed", BillTotal: "Outstanding sum on a bill."}}
  transfer: {as: {transfer: "Move money between accounts", sendFunds: "Transfers a sum", MoneyMove: "Make a bank transfer."}}
  order_checks: {as: {order_checks: "Get new checkbooks", requestCheckbook: "Orders more checks", ChequeRefill: "Have cheques sent."}}
  balance: {as: {balance: "How much money is in an account", getBalance: "Returns available funds", AccountFunds: "Check a bank balance."}}
  spending_history: {as: {spending_history: "How much was spent on something", sumSpending: "Totals past expenses", ExpenseReport: "Spending over a period."}, twins: [transactions]}
  transactions: {as: {transactions: "List recent transactions", getStatement: "Shows account activity", RecentCharges: "Latest purchases and payments."}}
  report_fraud: {as: {report_fraud: "Report a charge that the user did not make", flagFraud: "Flags suspicious activity", DisputeCharge: "Open a fraud case."}}
  replacement_card_duration: {as: {replacement_card_duration: "How long a new card takes to come", cardDeliveryTime: "Estimates a replacement's arrival", CardEta: "Wait for a replacement card."}}
  expiration_date: {as: {expiration_date: "When a card expires", getCardExpiry: "Returns a card's last valid month", ValidUntil: "Card expiry."}}
  damaged_card: {as: {damaged_card: "Report a broken card", replaceDamagedCard: "Handles cracked or unreadable cards", CardDamage: "A card is physically spoiled."}}
  improve_credit_score: {as: {improve_credit_score: "Tips for better credit", creditAdvice: "Explains how to raise or protect a score", BuildCredit: "Advice on credit ratings."}}
  report_lost_card: {as: {report_lost_card: "Report a lost or stolen card", cardMissing: "Marks a card as gone", LostCard: "Tell the bank a card is lost."}}
  card_declined: {as: {card_declined: "Why a card was refused", explainDecline: "Explains a rejected payment", DeclineReason: "A card did not go through."}}
  credit_limit_change: {as: {credit_limit_change: "Ask for another credit limit", raiseLimit: "Changes a card's limit", AdjustCreditLine: "Increase or lower the limit."}}
  apr: {as: {apr: "A card's APR", getApr: "Returns the annual percentage rate", CardRate: "Credit card interest."}}
  redeem_rewards: {as: {redeem_rewards: "Spend reward points", cashInPoints: "Redeems card rewards", UsePoints: "Turn points into something."}}
  credit_limit: {as: {credit_limit: "What the credit limit is", getCreditLine: "Returns the most a card allows", SpendingCap: "Current limit of a card."}}
  rewards_balance: {as: {rewards_balance: "How many points there are", getPoints: "Counts earned rewards", PointsTotal: "Reward points so far."}}
  application_status: {as: {application_status: "Progress of a card application", checkApplication: "Tells whether a card was approved", ApprovalState: "Follow an application."}}
  credit_score: {as: {credit_score: "The user's credit score", getCreditRating: "Looks up a credit rating", Fico: "Show the score."}}
  new_card: {as: {new_card: "Apply for a credit card", cardApplication: "Starts an application for a card", OpenCard: "Get a new card."}}
  international_fees: {as: {international_fees: "Charges for using a card abroad", foreignFees: "Tells of foreign transaction fees", AbroadCost: "Overseas card fees."}}
  food_last: {as: {food_last: "How long food keeps", shelfLife: "Tells whether leftovers are safe", StillGood: "Food storage times."}}
  confirm_reservation: {as: {confirm_reservation: "Check that a booking stands", verifyBooking: "Confirms an existing reservation", ReservationCheck: "Verify a table booking."}}
  how_busy: {as: {how_busy: "How crowded a restaurant is", getWaitTime: "Estimates the wait for a table", Crowds: "Restaurant queue length."}}
  ingredients_list: {as: {ingredients_list: "What goes into a dish", getIngredients: "Lists a recipe's ingredients", WhatsInIt: "Things needed for a dish."}, twins: [recipe]}
  calories: {as: {calories: "Calories in a food", calorieCount: "Returns a food's energy", Kcal: "Count calories."}, twins: [nutrition_info]}
  nutrition_info: {as: {nutrition_info: "Nutrition facts of a food", getNutrients: "Tells how healthy a food is", FoodFacts: "Fat, protein and vitamins."}}
  recipe: {as: {recipe: "How to make a dish", findCookingSteps: "Finds a recipe", Cookbook: "Cooking instructions."}}
  restaurant_reviews: {as: {restaurant_reviews: "What people say of a restaurant", getRatings: "Returns an eatery's reviews", DinerOpinions: "Is a restaurant any good?"}}
  restaurant_reservation: {as: {restaurant_reservation: "Book a table", makeReservation: "Reserves at a restaurant", TableFor: "Get seats for a meal."}}
  meal_suggestion: {as: {meal_suggestion: "Suggest something to eat", dinnerIdea: "Proposes a dish", WhatToCook: "Meal ideas."}, twins: [restaurant_suggestion]}
  restaurant_suggestion: {as: {restaurant_suggestion: "Suggest where to eat", findEatery: "Recommends restaurants", DineOut: "A place for a meal."}}
  cancel_reservation: {as: {cancel_reservation: "Call off a table booking", dropBooking: "Cancels a restaurant reservation", Unreserve: "Give up a table."}}
  ingredient_substitution: {as: {ingredient_substitution: "What to use in place of an ingredient", findSubstitute: "Suggests swaps in a recipe", SwapIngredient: "Replace an ingredient."}}
  cook_time: {as: {cook_time: "How long to cook something", getCookingTime: "Returns minutes in the oven or pan", DoneWhen: "Preparation time."}}
  accept_reservations: {as: {accept_reservations: "Whether a restaurant takes bookings", takesReservations: "Checks a reservation policy", BookingPolicy: "Can one reserve there?"}}
  what_song: {as: {what_song: "Identify the music that is playing", currentTrack: "Names this song", SongId: "Which tune is this?"}}
  play_music: {as: {play_music: "Start some music", playSongs: "Plays a track or playlist", MusicOn: "Listen to something."}}
  todo_list_update: {as: {todo_list_update: "Add to or remove from the to-do list", editTasks: "Changes the list of chores", TaskWrite: "Modify to-dos."}}
  reminder: {as: {reminder: "Read out saved reminders", listReminders: "Tells what the user wanted to remember", RecallNotes: "Existing reminders."}}
  reminder_update: {as: {reminder_update: "Make a new reminder", remindMe: "Creates a reminder", AddReminder: "Set something to be reminded of."}}
  calendar_update: {as: {calendar_update: "Add or remove calendar entries", editCalendar: "Changes the calendar", AgendaWrite: "Modify events."}, twins: [schedule_meeting]}
  order_status: {as: {order_status: "Where an order is", trackPackage: "Tracks a delivery", ShipmentState: "Follow a purchase."}}
  update_playlist: {as: {update_playlist: "Add a song to a playlist", editPlaylist: "Changes a playlist's songs", SaveTrack: "Put music on a list."}}
  shopping_list: {as: {shopping_list: "Read the shopping list", getGroceries: "Tells what is to be bought", ShowShopping: "Items on the grocery list."}}
  calendar: {as: {calendar: "What is on the calendar", getEvents: "Reads a day's plans", AgendaRead: "See scheduled events."}, twins: [meeting_schedule]}
  next_song: {as: {next_song: "Skip this track", skipTrack: "Goes to the following song", Forward: "Play the next one."}}
  order: {as: {order: "Buy something online", placeOrder: "Purchases goods", Shop: "Order products."}}
  todo_list: {as: {todo_list: "Read the to-do list", getTasks: "Tells which chores remain", TaskRead: "See to-dos."}}
  shopping_list_update: {as: {shopping_list_update: "Add to or remove from the shopping list", editGroceries: "Changes the grocery list", ShoppingWrite: "Modify what is to be bought."}}
  smart_home: {as: {smart_home: "Control or check devices at home", homeControl: "Operates lights, thermostat, locks and appliances", Appliance: "Switch or query a household device."}}
  current_location: {as: {current_location: "Where the user is", whereAmI: "Returns the GPS position", Locate: "Present whereabouts."}}
  oil_change_when: {as: {oil_change_when: "When the oil needs changing", nextOilService: "Tells how soon new oil is due", OilInterval: "Time to the next oil change."}}
  oil_change_how: {as: {oil_change_how: "How to change a car's oil", oilInstructions: "Explains an oil change", OilGuide: "Steps for replacing oil."}}
  uber: {as: {uber: "Get a ride", bookRideshare: "Orders an Uber or a taxi", Cab: "Call a car."}}
  traffic: {as: {traffic: "Traffic on the way", roadStatus: "Reports congestion", Jams: "How the roads are."}}
  tire_pressure: {as: {tire_pressure: "Air in the tires", checkTyres: "Reads tyre inflation", Psi: "Are the tires low?"}}
  schedule_maintenance: {as: {schedule_maintenance: "Book a car service", bookMechanic: "Makes a garage appointment", ServiceVisit: "Arrange vehicle maintenance."}}
  gas: {as: {gas: "How much fuel is left", fuelLevel: "Reads the tank", TankGauge: "Is there enough gas?"}}
  mpg: {as: {mpg: "The car's fuel economy", getMileage: "Returns miles per gallon", Consumption: "Fuel efficiency."}}
  distance: {as: {distance: "How far or how long to a place", travelTime: "Estimates a trip's length", Eta: "Time to get somewhere."}}
  directions: {as: {directions: "The way to a place", navigate: "Gives a route", RouteTo: "Turn-by-turn guidance."}}
  last_maintenance: {as: {last_maintenance: "When the car was last serviced", serviceHistory: "Looks up past garage visits", PreviousService: "Date of the latest maintenance."}}
  gas_type: {as: {gas_type: "Which fuel the car takes", fuelGrade: "Tells what to fill up with", Octane: "The right kind of gas."}}
  tire_change: {as: {tire_change: "When to replace the tires", tyreLife: "Tells whether new tyres are due", TreadWear: "Tire replacement advice."}}
  jump_start: {as: {jump_start: "How to start a car with a dead battery", boostBattery: "Explains jumper cables", DeadBattery: "Jump-start help."}}
  plug_type: {as: {plug_type: "Which plugs a country uses", socketStandard: "Tells whether an adapter is needed", TravelAdapter: "Outlets abroad."}}
  travel_notification: {as: {travel_notification: "Tell the bank of a trip", setTravelNotice: "Flags card use abroad", AwayNotice: "Notify the bank of travel."}}
  translate: {as: {translate: "Say something in another language", getTranslation: "Translates a phrase", Interpreter: "Foreign words for a phrase."}}
  flight_status: {as: {flight_status: "Whether a flight is on time", trackFlight: "Returns boarding and landing times", FlightInfo: "Follow a flight."}}
  international_visa: {as: {international_visa: "Whether a visa is needed", visaRules: "Gives entry requirements", EntryPermit: "Visas by country."}}
  timezone: {as: {timezone: "A place's time zone", getZone: "Tells which zone a city is in", UtcOffset: "Time zone look-up."}}
  exchange_rate: {as: {exchange_rate: "Rate between two currencies", convertMoney: "Converts a sum of money", Fx: "Currency conversion."}}
  travel_suggestion: {as: {travel_suggestion: "Things to see on a trip", tripIdeas: "Suggests sights and destinations", Sightseeing: "Tourist tips."}}
  travel_alert: {as: {travel_alert: "Whether a country is safe", getAdvisories: "Lists travel warnings", SafetyNotice: "Alerts for a destination."}}
  vaccines: {as: {vaccines: "Shots needed for a trip", requiredVaccinations: "Lists immunisations by country", TravelJabs: "Vaccination advice."}}
  lost_luggage: {as: {lost_luggage: "Report missing bags", findBaggage: "Helps with luggage that did not arrive", BagClaim: "Lost suitcase help."}}
  book_flight: {as: {book_flight: "Book air travel", buyAirfare: "Finds and reserves flights", Fly: "Get plane tickets."}}
  book_hotel: {as: {book_hotel: "Book a place to stay", reserveRoom: "Finds and reserves hotels", Lodging: "Get a hotel room."}}
  carry_on: {as: {carry_on: "Hand luggage rules", cabinBagPolicy: "Tells what may go on board", BagLimits: "Carry-on restrictions."}}
  car_rental: {as: {car_rental: "Rent a car", hireVehicle: "Reserves a rental", RentalBooking: "Get a hire car."}}
  weather: {as: {weather: "The forecast", getConditions: "Reports temperature and rain", Outlook: "What it is like outside."}}
  alarm: {as: {alarm: "Set an alarm", wakeUpCall: "Creates an alarm", AlarmClock: "Ring at a given time."}}
  date: {as: {date: "Which day it is or will be", getDate: "Returns a calendar date", Today: "Tell the date."}}
  find_phone: {as: {find_phone: "Locate the user's phone", ringMyPhone: "Helps with a mislaid mobile", PhoneFinder: "Where is the phone?"}}
  share_location: {as: {share_location: "Send somebody the user's position", sendWhereabouts: "Shares GPS coordinates", LocationShare: "Let a contact see where I am."}}
  timer: {as: {timer: "Start a countdown", setTimer: "Sets a timer", Countdown: "Time a number of minutes."}}
  make_call: {as: {make_call: "Phone somebody", dial: "Places a call", Ring: "Call a contact."}}
  calculator: {as: {calculator: "Do a calculation", compute: "Solves arithmetic", Maths: "Sums, roots and percentages."}}
  definition: {as: {definition: "The meaning of a word", lookUpWord: "Defines a term", Dictionary: "Explain a word."}}
  measurement_conversion: {as: {measurement_conversion: "Convert between units", convertUnits: "Turns one measure into another", UnitMath: "Cups, miles, kilos and the like."}}
  flip_coin: {as: {flip_coin: "Toss a coin", headsOrTails: "Picks heads or tails", CoinToss: "Random coin flip."}}
  spelling: {as: {spelling: "How a word is spelled", spellWord: "Spells out a word", Letters: "Give the spelling."}}
  time: {as: {time: "The time of day", getClock: "Returns the current time", Now: "Tell the time."}}
  roll_dice: {as: {roll_dice: "Throw dice", diceThrow: "Rolls a die of any size", Dice: "Random dice roll."}}
  text: {as: {text: "Send a text message", sendSms: "Messages a contact", Message: "Text somebody."}}
  pto_request_status: {as: {pto_request_status: "Whether leave was approved", checkLeaveRequest: "Follows a vacation request", LeaveApproval: "State of a time-off request."}}
  next_holiday: {as: {next_holiday: "The next day off", upcomingHoliday: "Finds the coming public holiday", HolidayCalendar: "When is the next holiday?"}}
  insurance_change: {as: {insurance_change: "Switch insurance plans", changeCoverage: "Changes a policy", NewPolicy: "Get different insurance."}}
  insurance: {as: {insurance: "What the insurance covers", getBenefits: "Describes the health plan", PolicyInfo: "Current coverage."}}
  meeting_schedule: {as: {meeting_schedule: "Which meetings are planned", listMeetings: "Tells when meetings are", MeetingsToday: "See booked meetings."}}
  payday: {as: {payday: "When pay comes", nextPaycheck: "Returns the pay date", SalaryDate: "Day of the next wage."}}
  taxes: {as: {taxes: "How much tax is owed", getTaxAmount: "Tells what is paid in tax", TaxBill: "The user's taxes."}}
  income: {as: {income: "How much the user earns", getSalary: "Returns pay", Earnings: "Wage look-up."}}
  rollover_401k: {as: {rollover_401k: "Move a 401k", transferRetirement: "Rolls over a pension plan", PensionMove: "Retirement account rollover."}}
  pto_balance: {as: {pto_balance: "Vacation days left", leaveRemaining: "Counts unused time off", DaysAvailable: "Remaining leave."}}
  pto_request: {as: {pto_request: "Ask for time off", requestLeave: "Files a vacation request", BookHoliday: "Apply for leave."}}
  w2: {as: {w2: "Get the W-2 form", taxForm: "Finds the yearly wage statement", WageStatement: "Where the W2 is."}}
  schedule_meeting: {as: {schedule_meeting: "Arrange a meeting", bookMeetingRoom: "Sets up a meeting or a room", NewMeeting: "Plan a meeting."}}
  direct_deposit: {as: {direct_deposit: "Set up direct deposit", payrollToBank: "Has pay sent to an account", AutoDeposit: "Paycheck deposit settings."}}
  pto_used: {as: {pto_used: "Vacation days taken", leaveTaken: "Counts time off already used", DaysSpent: "Leave used so far."}}
  fun_fact: {as: {fun_fact: "Share some trivia", randomFact: "Tells something interesting", Trivia: "A curious fact."}}
  tell_joke: {as: {tell_joke: "Tell a joke", beFunny: "Says something amusing", Humour: "Make the user laugh."}}
  change_speed: {as: {change_speed: "Speak faster or slower", setSpeechRate: "Changes the pace of the voice", TalkingPace: "Voice speed."}}
  whisper_mode: {as: {whisper_mode: "Switch whispering on or off", toggleWhisper: "Uses a hushed voice", QuietVoice: "Whisper setting."}, twins: [change_volume]}
  change_volume: {as: {change_volume: "Make it louder or quieter", setLoudness: "Adjusts the volume", SoundLevel: "Speaker volume."}}
  change_language: {as: {change_language: "Speak another language", setLanguage: "Switches the assistant's language", Locale: "Language setting."}}
  repeat: {as: {repeat: "Say that again", sayAgain: "Repeats the last answer", Replay: "Hear it once more."}}
  change_accent: {as: {change_accent: "Use another voice or accent", setVoice: "Picks a different voice", VoiceStyle: "Accent setting."}}
  sync_device: {as: {sync_device: "Pair or unpair a phone", connectDevice: "Links to another device", Pairing: "Device connection."}}
  change_user_name: {as: {change_user_name: "Change what the user is called", setMyName: "Stores the user's name", CallMe: "Address the user differently."}}
  change_ai_name: {as: {change_ai_name: "Rename the assistant", setAssistantName: "Gives the assistant a name", Nickname: "What the assistant is called."}}
  reset_settings: {as: {reset_settings: "Go back to factory settings", restoreDefaults: "Resets all options", FactoryReset: "Original settings."}}
