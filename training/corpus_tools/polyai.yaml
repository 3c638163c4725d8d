# The format is explained in snips.yaml.
arguments:
  date: {slots: [date], as: {date: "Day of the visit", day: "Which day"}}
  time: {slots: [time], as: {time: "Hour of the visit", arrival: "What time they come"}}
  when: {slots: [date, time], as: {when: "Day and hour", slot: "Date and time wanted"}}
  people: {slots: [people], type: integer, as: {people: "How many are coming", covers: "Number of diners", group_size: "Head count"}}
  name: {slots: [first_name, last_name], as: {name: "Who the booking is for", customer: "Guest's name"}}
  check_in: {slots: [date_from], as: {check_in: "First day of the stay", arrival_date: "When the guest comes", start: "From which date"}}
  check_out: {slots: [date_to], as: {check_out: "Last day of the stay", departure_date: "When the guest leaves", end: "Until which date"}}
  adults: {slots: [adults], type: integer, as: {adults: "Number of adults", grown_ups: "Adult guests"}}
  kids: {slots: [kids], type: integer, as: {children: "Number of children", kids: "Guests under age"}}
  rooms: {slots: [rooms], type: integer, as: {rooms: "How many rooms", room_count: "Rooms needed"}}
  sum: {slots: [amount_of_money], as: {amount: "How much money", sum: "Amount with its currency"}}
  payee: {slots: [person_name, company_name], as: {payee: "Who is paid", to: "Person or firm that gets the money", beneficiary: "Receiver"}}
tools:
  table: {as: {book_table: "Reserve a table", newReservation: "Books diners in", TableRequest: "Ask for a table at the restaurant."}, arguments: [date, time, when, people, name]}
  stay: {as: {book_room: "Reserve a hotel stay", newStay: "Makes a room booking", RoomRequest: "Book accommodation."}, arguments: [check_in, check_out, adults, kids, rooms]}
  payment: {as: {send_money: "Pay or transfer money", makePayment: "Sends a sum to somebody", Remit: "Make a transfer."}, arguments: [sum, payee, date]}
  card_arrival: {as: {card_arrival: "Track a card that has not come", whereIsMyCard: "Follows a card in the post", CardTracking: "Delivery state of a card."}}
  card_linking: {as: {card_linking: "Link a card to the app", attachCard: "Adds an existing card to the account", CardLink: "Show a card in the app."}}
  lost_or_stolen_card: {as: {lost_or_stolen_card: "Report a card as lost or stolen", blockMissingCard: "Stops a card that is gone", StolenCard: "A card is missing."}}
  age_limit: {as: {age_limit: "How old a customer must be", minimumAge: "Tells whether children may have accounts", AgePolicy: "Age requirements."}}
  pin_blocked: {as: {pin_blocked: "Unblock a PIN", unlockPin: "Resets PIN attempts", PinUnlock: "Too many wrong PINs."}}
  cancel_transfer: {as: {cancel_transfer: "Stop a transfer", revokePayment: "Reverses a transfer just made", TransferUndo: "Cancel a transaction."}}
  edit_personal_details: {as: {edit_personal_details: "Change name or address", updateProfile: "Edits the customer's details", MyDetails: "Correct personal data."}}
  atm_support: {as: {atm_support: "Find cash machines that take the card", findAtm: "Locates ATMs", CashPoints: "Where to withdraw."}}
  passcode_forgotten: {as: {passcode_forgotten: "Reset the app's passcode", recoverPassword: "Helps with a forgotten code", LoginHelp: "Regain access."}}
  request_refund: {as: {request_refund: "Get money back for a purchase", startRefund: "Requests a refund", MoneyBack: "Return a purchase."}}
  terminate_account: {as: {terminate_account: "Close the account", deleteAccount: "Ends the customer's membership", Leave: "Shut an account for good."}}
  card_swallowed: {as: {card_swallowed: "An ATM kept the card", reportRetainedCard: "Helps with a card stuck in a machine", CardCaptured: "Retrieve a card from an ATM."}}
  transaction_charged_twice: {as: {transaction_charged_twice: "Report a double charge", duplicatePayment: "Disputes a repeated payment", ChargedTwice: "The same charge appears again."}}
  change_pin: {as: {change_pin: "Choose a new PIN", setPin: "Changes the card's PIN", PinUpdate: "Alter the PIN."}}
  activate_my_card: {as: {activate_my_card: "Activate a card", enableCard: "Makes a new card usable", CardActivation: "Start using a card."}}
  top_up_limits: {as: {top_up_limits: "The most that can be topped up", maxTopUp: "Returns top-up limits", LoadCap: "Limits on adding money."}}
