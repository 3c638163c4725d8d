tools:
- name: find_recipe
  description: Finds a recipe for a dish.
  also: [[howToCook, Cooking instructions], [recipes.search, Look up how a dish is made]]
  arguments:
    dish: {type: string, also: [food], values: [dal, toad in the hole, pad thai, lemon tart, mac and cheese, borscht]}
  requests: ["walk me through making [gnocchi](dish)", "never done [paella](dish) where do i start", give me something to cook, "[flapjack](dish) recipe", "in laws want [moussaka](dish) and i haven't a clue", "what goes into [gumbo](dish)", i need a recipe for tonight]
  near_misses: [email my recipe to aunt jo, can you copyright a recipe, find my slippers, what country is goulash from, cook me an omelette, wash the dishes, delete the recipes i saved]
- name: calorie_lookup
  description: Gives the calories in a food.
  also: [[kcal, Energy content of a food], [foodEnergy, Calorie count lookup]]
  arguments:
    food: {type: string, also: [item], values: [cheddar, white rice, fish and chips, hummus, dark chocolate, grapes]}
  requests: ["how fattening is [brie](food)", "kcal in [porridge](food)", "will [popcorn](food) blow my diet", look up some calories for me, "[peanut butter](food) calories per spoon", "what's the damage to my waistline from [cheesecake](food)", "energy value of [lentils](food)"]
  near_misses: [how many calories does rowing burn, who came up with the calorie, log my lunch, how much does brie cost, lower my daily calorie goal, can dogs have grapes, look up a phone number]
- name: preheat_oven
  description: Preheats the oven.
  also: [[ovenOn, Heats the oven to a temperature], [range.warm_up, Gets the oven ready for baking]]
  arguments:
    degrees: {type: integer, also: [temp]}
  requests: ["oven to [190](degrees)", the dough's nearly risen so get it hot, "i need [425](degrees) for these fries", preheat please, "roast goes in soon so fire it up at [200](degrees)", "get ready to bake at [350](degrees)", warm the cooker up]
  near_misses: [scrub the oven, is a fan oven cheaper to run, preheat the car, what's a dutch oven for, switch the oven off, order new oven gloves, is it 90 degrees outside]
- name: add_grocery
  description: Adds an item to the grocery list.
  also: [[shoppingAdd, Put something on the shopping list], [need_to_buy, Notes a thing to pick up at the store]]
  arguments:
    item: {type: string, also: [product], values: [eggs, bin bags, oat milk, half and half, capers, tin foil]}
  requests: ["we're out of [butter](item)", "stick [leeks](item) on the list", "just used the last of the [rice](item)", add something to my groceries, "[cumin](item) for the next shop", "mustn't leave the store without [coffee](item)", "running low on [ketchup](item) jot it down"]
  near_misses: [take onions off the list, add 48 and 77, carry the groceries in, why are groceries so dear now, list the planets, add a photo to my profile, which grocery store stays open latest]
- name: substitute_ingredient
  description: Suggests a replacement for an ingredient.
  also: [[swapFor, What to use instead in cooking], [ingredient_alt, Alternative ingredients]]
  arguments:
    ingredient: {type: string, also: [missing], values: [buttermilk, cream of tartar, eggs, fish sauce, shallots, brown sugar]}
  requests: ["no [yeast](ingredient) here what else would work", "stand in for [mirin](ingredient)", "can i fake [sour cream](ingredient) with something", i need an ingredient swap, "she's allergic to [almonds](ingredient) so what do i bake with", "what's closest to [tarragon](ingredient)", "substitute for [cornflour](ingredient)"]
  near_misses: [how do i become a substitute teacher, replace the smoke alarm battery, what's the active ingredient in aspirin, who came on as substitute last night, swap my shift with dan, where is saffron grown, suggest a name for my bakery]
- name: brew_coffee
  description: Starts the coffee machine.
  also: [[makeCoffee, Brew a pot], [espresso.start, Runs the coffee maker]]
  requests: [i need caffeine now, get a pot going, can't keep my eyes open make me a cup, brew up, one espresso please, time for my morning joe, start the coffee before the guests come down]
  near_misses: [descale the coffee machine, is coffee bad for my heart, book a brewery tour, start the washing machine, find me an oak coffee table, get a coffee stain out of linen, bring my mug upstairs]
- name: fridge_contents
  description: Lists what is in the fridge.
  also: [[whatsInside, Fridge inventory], [cold_stock, Shows the chilled food on hand]]
  requests: [have we got anything cold to eat, what's in the fridge, i'm at the store do we still have yogurt, any leftovers in there, fridge inventory, tell me what's on the shelves so i don't have to open it, is there milk at home]
  near_misses: [why is the fridge humming, make the fridge colder, what's in a black hole, should tomatoes go in the fridge, pull the fridge out from the wall, what does a mini fridge cost, what's in my inbox]
- name: kitchen_timer
  description: Starts a countdown in minutes.
  also: [[countdown, Set a timer], [timer.begin, Rings after some minutes]]
  arguments:
    minutes: {type: integer, also: [length]}
  requests: ["shout in [12](minutes) minutes", "pasta's in so give me [nine](minutes) minutes", timer please, "[40](minutes) min on the clock", "beep when [five](minutes) minutes are up", "count down [25](minutes) minutes for the buns", time these eggs for me]
  near_misses: [how many minutes in a week, type up the meeting minutes, who hosts countdown, where can i buy a sand timer, kill the timer, start a diary, how do egg timers work]
- name: wine_pairing
  description: Suggests a wine for a meal.
  also: [[sommelier, Matches wine to food], [pairBottle, Which wine goes with a dish]]
  arguments:
    meal: {type: string, also: [dish], values: [lamb, sushi, mushroom risotto, steak and chips, curry, oysters]}
  requests: ["red or white with [duck](meal)", "what should i uncork for [lasagne](meal)", pick a wine for dinner, "serving [trout](meal) so which bottle", "best grape alongside [fondue](meal)", "[ribs](meal) wine match", "what do i pour with [tapas](meal)"]
  near_misses: [pair my headphones, get red wine out of a carpet, which country exports the most wine, open this bottle for me, book a vineyard tour, what shoes go with a navy suit, how much wine can i bring through customs]
- name: reserve_table
  description: Reserves a restaurant table.
  also: [[bookDinner, Make a restaurant reservation], [table_hold, Gets seats at an eatery]]
  arguments:
    restaurant: {type: string, also: [venue], values: [luigi's, Fig and Thistle, bistro 21, golden lotus, casa pepe, Marlowe]}
  requests: ["get us into [nonna's](restaurant) tonight", book a table somewhere, "four of us want to eat at [saffron house](restaurant) at 8", "have [el toro](restaurant) save us a booth", i'm not cooking so get us seats at a restaurant, "[kiku](restaurant) for two on friday", "put my name down at [harbour grill](restaurant)"]
  near_misses: [lay the table, reserve a library book, cancel our dinner reservation, teach me the seven times table, how do i open a restaurant, what does the federal reserve do, fix the wobbly table]
- name: shelf_life
  description: Tells how long a food keeps.
  also: [[stillGood, Safe storage time of food], [keeps_for, When food spoils]]
  arguments:
    food: {type: string, also: [item], values: [cooked rice, ham, raw prawns, pesto, soup, goat cheese]}
  requests: ["is [chili](food) from monday still safe", "how long does [tofu](food) keep", "when does [cream](food) turn", "will week old [mince](food) make me ill", how many days are leftovers ok, "[salsa](food) shelf life", "do i need to toss [gravy](food) after four days"]
  near_misses: [put up a shelf, how long do parrots live, how long should i keep tax records, what's my battery life, throw out the old ham, where can i donate food, who invented canned food]
- name: run_dishwasher
  description: Starts a dishwasher cycle.
  also: [[washDishes, Run the dishwasher], [dw.start, Begins cleaning the loaded dishes]]
  requests: [it's loaded so set it going, we've no clean plates put a cycle on, dishwasher on, tablet's in and the door's shut go ahead, run the dishes, get the machine going on those pans, kick off the dishwasher before bed]
  near_misses: [unload the dishwasher, is cast iron dishwasher safe, track my run, any dishwasher jobs near me, which dishwasher brand is quietest, explain the water cycle, how do i unblock the dishwasher drain]
talk: [that smells great, i burnt the toast again, gran made the best pies, ok cheers, sundays are slow, just thinking aloud]
