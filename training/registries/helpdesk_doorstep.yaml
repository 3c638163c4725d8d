tools:
- name: track_order
  description: Tells where an online order is.
  also: [[parcelStatus, Delivery progress], [wheres_my_stuff, Tracks a shipment]]
  arguments:
    item: {type: string, also: [product], values: [boots, desk lamp, phone case, salt and pepper set, printer, duvet]}
  requests: ["still no sign of my [headphones](item)", has my stuff shipped, "will the [kettle](item) get here today", where's the package, "been waiting a week for the [rug](item) how far has it got", "track the [jacket](item) i bought", do i need to stay in for the courier]
  near_misses: [cancel my order, skip this track, where's the nearest running track, what order do the narnia books go in, wrap this parcel, how much to post a box to canada, how do i become a delivery driver]
- name: start_return
  description: Starts the return of a purchase.
  also: [[sendBack, Return an item], [rma.create, Opens a return for refund]]
  arguments:
    item: {type: string, also: [product], values: [sandals, toaster, wool coat, monitor, yoga mat, curtains]}
  requests: ["these [jeans](item) don't fit and i want my money back", "send the [blender](item) back", start a return, "[lamp](item) came cracked i'm not keeping it", "changed my mind about the [drone](item) they can have it", "need a return label for the [shoes](item)", what i bought is wrong take it back]
  near_misses: [file my tax return, how much is a return to leeds, when do swallows return, return dad's call, what's a good return on investment, what do shops do with returned clothes, how do i return a fast serve]
- name: find_coupon
  description: Finds discount codes for a shop.
  also: [[promoCodes, Search vouchers], [deal_finder, Money-off offers at a store]]
  arguments:
    store: {type: string, also: [retailer], values: [ikea, marks and spencer, Target, zara, best buy, boots]}
  requests: ["any way to pay less at [gap](store)", "[argos](store) promo code", find me a coupon, "checkout at [sephora](store) has a voucher box got anything", "i hate paying full price at [lowes](store)", "money off for [adidas](store)", are there discount codes going]
  near_misses: [what's the area code for dallas, what's 15 percent off 80, design a coupon for my salon, what's the coupon on a bond, teach me to code, find a shop that repairs watches, who invented coupons]
- name: store_hours
  description: Gives a shop's opening hours.
  also: [[whenOpen, Opening and closing times], [trading_times, Whether a store is open]]
  arguments:
    store: {type: string, also: [shop], values: [aldi, costco, Home Depot, b and q, corner shop, waitrose]}
  requests: ["can i still make it to [lidl](store) tonight", "when does [walmart](store) shut", "[tesco](store) sunday hours", is the shop open, "will the doors be locked at [kroger](store) at seven", "how early can i get into [staples](store)", closing time for the store]
  near_misses: [how should i store potatoes, how many hours did i work, open the app store, who owns aldi, how do i open an etsy shop, is costco hiring, how many hours is the drive to york]
- name: bin_day
  description: Tells when rubbish is collected.
  also: [[trashPickup, Next garbage collection], [refuse_schedule, Which bin goes out when]]
  requests: [do the cans go to the curb tonight, when's the garbage truck coming, is it recycling this week, neighbours have theirs out is it bin day, green or black one tomorrow, next rubbish collection, did the holiday move trash pickup]
  near_misses: [take the bins out, empty the trash on my laptop, can pizza boxes be recycled, order a bigger wheelie bin, keep foxes out of the rubbish how, what's my coin collection worth, where does garbage end up]
- name: start_vacuum
  description: Starts the robot vacuum.
  also: [[cleanFloors, Send the robot to clean], [hoover.go, Begins vacuuming]]
  arguments:
    room: {type: string, also: [area], values: [hall, kitchen, living room, study, spare bedroom, landing]}
  requests: ["crumbs all over the [dining room](room) floor", hoover up, "send the little guy round the [lounge](room)", guests in an hour and the carpet's filthy, "vacuum the [bedroom](room)", "dog hair everywhere in the [den](room) deal with it", set the robot going]
  near_misses: [does sound travel in a vacuum, empty the vacuum bag, clean the windows, which robot vacuum should i buy, how do i vacuum seal meat, when was the hoover dam built, dust the shelves]
- name: set_thermostat
  description: Sets the home's temperature.
  also: [[heatingTarget, Change the thermostat], [climate.set, Makes the house warmer or cooler]]
  arguments:
    degrees: {type: number, also: [target]}
  requests: ["make the house [21](degrees)", i can see my breath in here, "thermostat [68](degrees)", "we're roasting drop it to [eighteen](degrees)", "i'd like [70](degrees) indoors", "heating on [19.5](degrees) please", change how warm the flat is]
  near_misses: [what temperature is pork done at, install a new thermostat, is 38 degrees a fever, bleed the radiators, how does a heat pump work, set the table for six, what's the temperature on mars]
- name: lights_off
  description: Turns off the lights.
  also: [[darken, Switch lamps off], [lighting.off, Cuts the lights at home]]
  requests: [make it dark, lights out, i'm trying to sleep and the lamp's still blazing, kill the lamps, we left every bulb burning fix that, too bright shut them off, no need for lighting now the sun's up]
  near_misses: [untangle the fairy lights, where can i see the northern lights, turn off the tap, suggest a light lunch, take down the christmas lights, do led bulbs save much, which turn off do i take for bath]
- name: laundry_time_left
  description: Tells how long the washing machine has left.
  also: [[washerStatus, Remaining wash time], [cycle_remaining, When the laundry finishes]]
  requests: [are my clothes done, how long on the wash, can i hang it out yet, is the washer still spinning, minutes left on the laundry, will the load finish before i leave, when can i put the next lot in]
  near_misses: [fold the laundry, how long do washing machines last, can i machine wash silk, how long is left in the match, what is money laundering, put a wash on, what size washer fits this tap]
- name: door_camera
  description: Shows the front door camera.
  also: [[whosThere, Live doorbell view], [porch_cam, Video of the entrance]]
  requests: [who's knocking, show the porch, i heard the bell let me see, is someone on the step, doorbell feed please, let me look out front without getting up, put the door cam on screen]
  near_misses: [paint the front door, best camera for beginners, who sang for the doors, what does a new oak door cost, take a selfie, are doorbell cameras legal, delete last week's camera footage]
- name: call_plumber
  description: Requests a visit from a plumber.
  also: [[bookPlumbing, Get a plumber out], [leak_help, Sends someone for pipes and drains]]
  requests: [water's coming through the ceiling get someone, toilet won't flush and i give up, need a plumber, send a pro for this dripping tap, sink's blocked solid who can come, pipe burst under the bath, have somebody look at the shower drain]
  near_misses: [how do i become a plumber, request a visit from an electrician, why is mario a plumber, call my brother, what's plumber's tape for, pay the plumber's invoice, recipe for plum crumble]
- name: gift_card_balance
  description: Tells what is left on a gift card.
  also: [[voucherValue, Remaining gift credit], [giftcard.check, Unspent amount on a voucher]]
  requests: [is there anything still on that voucher from nan, gift card balance, did i use up my birthday store credit, how much of the certificate is unspent, will my gift card cover a 30 dollar shirt, check the voucher's value, found an old gift card is it empty]
  near_misses: [buy a gift card for my niece, what gift should i get dad, how much is left on my sd card, gift wrap my order, is a gift card a lazy present, what do i write in a wedding card, sell my unwanted voucher]
talk: [the place looks nice, i spend too much online, righto, neighbours are noisy today, we moved here in spring, good stuff]
