tools:
- name: "RecipeSearch"
  description: "Look for recipes"
  also:
  - ["find_recipes", "Suggests dishes by name, ingredient or diet"]
  - ["whatToCook", "Meal ideas"]
  arguments:
    dish: {type: "string", also: ["query"], values: ["banana bread", "dal", "fish pie"]}
    ingredients: {type: "array", items: {"type": "string"}, description: "To use", also: ["with"], values: ["chickpeas", "leftover rice", "salmon"]}
    exclude: {type: "array", items: {"type": "string"}, description: "To avoid", also: ["without"], values: ["nuts", "mushrooms"]}
    max_time: {type: "string", description: "Longest cooking time", also: ["ready_in"], values: ["20 minutes", "half an hour"]}
  requests:
  - "how do I make [shakshuka](dish)"
  - "what can I do with [leeks](ingredients) and [feta](ingredients)"
  - "find me a recipe"
  - "[brownies](dish) without [eggs](exclude)"
  - "something to cook in under [20 minutes](max_time)"
  - "I've got [half a cabbage](ingredients) and no idea"
  - "recipe for [mac and cheese](dish) with [bacon](ingredients), no [mustard](exclude)"
  - "what should I cook"
  - "Ivy hates [mushrooms](exclude), need a [risotto](dish) recipe"
  - "[chicken thighs](ingredients), [half an hour](max_time), ideas?"
  - "a good [lemon tart](dish) recipe please"
  near_misses:
  - "order a pizza"
  - "I made shakshuka last night"
- name: "RecipeStep"
  description: "Move through the open recipe"
  also:
  - ["navigate_steps", "Next, previous or repeated instruction"]
  - ["cookAlong", "Read a step"]
  arguments:
    move: {type: "string", enum: ["next", "back", "repeat"], also: ["direction"]}
    number: {type: "integer", description: "Go to this step", also: ["step"]}
  requests:
  - "[what's next](move=next)"
  - "go to step [four](number)"
  - "ok onions are soft, [now what](move=next)"
  - "[previous](move=back) step"
  - "sorry the blender was on, [one more time](move=repeat)"
  - "read step [2](number)"
  - "[done that](move=next)"
  - "wait [go back](move=back)"
  - "jump to the [sixth](number) step"
  - "[next](move=next) instruction"
  near_misses:
  - "how many steps have I walked"
  - "next song"
- name: "RecipeScale"
  description: "Change the number of servings"
  also:
  - ["set_servings", "Rescales quantities"]
  - ["adjustPortions", "Cook for more or fewer"]
  arguments:
    servings: {type: "integer", required: true, also: ["people", "portions"]}
  requests:
  - "make it for [six](servings)"
  - "there's only [two](servings) of us, adjust it"
  - "scale from 4 to [10](servings) servings"
  - "change the portions"
  - "I need this to feed [eight](servings)"
  - "it says four but I want [three](servings)"
  - "quantities for [1](servings) person"
  - "redo the amounts for five, no, [seven](servings)"
  - "[twelve](servings) portions please"
  - "can you resize the recipe"
  - "we're [nine](servings) tonight so scale up"
  near_misses:
  - "table for six please"
  - "calibrate my scales"
- name: "RecipeSave"
  description: "Bookmark the open recipe"
  also:
  - ["favourite_recipe", "Keeps a recipe for later"]
  - ["addToCookbook", "Save this dish"]
  arguments:
    folder: {type: "string", also: ["collection"], values: ["weeknights", "Christmas", "baking"]}
  requests:
  - "save this recipe"
  - "keep that one in [weeknights](folder)"
  - "bookmark it"
  - "that was lovely, add it to my cookbook"
  - "file this under [things the kids eat](folder)"
  - "put it in my [baking](folder) collection"
  - "I'll want this again, save it"
  - "favourite this"
  - "store in the [Diwali](folder) folder"
  - "save to mains, no, [soups](folder)"
  - "don't lose this recipe"
  near_misses:
  - "remove this from my cookbook"
  - "send the recipe to my sister"
- name: "Substitute"
  description: "Suggest a replacement for an ingredient"
  also:
  - ["ingredient_swap", "What to use instead"]
  - ["findAlternative", "Checks a stand-in"]
  arguments:
    missing: {type: "string", description: "What the recipe asks for", required: true, also: ["original"], values: ["buttermilk", "eggs", "white wine"]}
    candidate: {type: "string", description: "What the user might use", also: ["replacement"], values: ["yoghurt", "oil", "stock"]}
  requests:
  - "what can I use instead of [buttermilk](missing)"
  - "can I use [oil](candidate) in place of [butter](missing)"
  - "no [shallots](missing), would [red onion](candidate) do"
  - "substitute for [fish sauce](missing)"
  - "is [honey](candidate) ok if I'm out of [maple syrup](missing)"
  - "swap [cream](missing) for [coconut milk](candidate), does that work"
  - "I haven't got one of the ingredients, alternatives?"
  - "replace [white wine](missing) with what"
  - "it wants [cake flour](missing) and I've only got [plain](candidate)"
  - "[baking soda](candidate) rather than [baking powder](missing), yes or no"
  - "something to stand in for [tahini](missing)"
  near_misses:
  - "where can I buy buttermilk"
  - "has this cream gone off"
- name: "ConvertMeasure"
  description: "Convert kitchen units"
  also:
  - ["unit_convert", "Turns one measure into another"]
  - ["howManyIn", "Cups, grams and so on"]
  arguments:
    quantity: {type: "number", also: ["amount"]}
    from_unit: {type: "string", also: ["source_unit"], values: ["cups", "ounces", "tablespoons"]}
    to_unit: {type: "string", also: ["target_unit"], values: ["grams", "millilitres", "teaspoons"]}
  requests:
  - "[2](quantity) [cups](from_unit) in [millilitres](to_unit)"
  - "how many [grams](to_unit) is [eight](quantity) [ounces](from_unit)"
  - "what's [350](quantity) [fahrenheit](from_unit) in [celsius](to_unit)"
  - "[teaspoons](to_unit) in a [tablespoon](from_unit)"
  - "convert [pounds](from_unit) to [kilos](to_unit)"
  - "give me that in [grams](to_unit)"
  - "in [pints](to_unit), what is [1.5](quantity) [litres](from_unit)"
  - "I need to convert a measurement"
  - "it says [three](quantity) [sticks](from_unit) and I only do [grams](to_unit)"
  - "[500](quantity) [ml](from_unit) is how many [cups](to_unit)"
  - "what does [6](quantity) [fluid ounces](from_unit) come to"
  near_misses:
  - "convert 20 dollars to euros"
  - "order some measuring cups"
- name: "NutritionLookup"
  description: "Nutrition facts for a food"
  also:
  - ["food_facts", "Calories and nutrients"]
  - ["getMacros", "What a food contains"]
  arguments:
    food: {type: "string", also: ["item"], values: ["avocado", "brown rice", "cheddar"]}
    nutrient: {type: "string", enum: ["calories", "protein", "carbs", "fat"], also: ["measure"]}
  requests:
  - "[calories](nutrient=calories) in an [avocado](food)"
  - "how much [protein](nutrient=protein) do [lentils](food) have"
  - "is [halloumi](food) high in [fat](nutrient=fat)"
  - "nutrition for [oat milk](food)"
  - "how many [carbs](nutrient=carbs) in this"
  - "[sweet potato](food) [kcal](nutrient=calories)"
  - "give me the macros on [peanut butter](food)"
  - "I'm counting [carbohydrates](nutrient=carbs), what about [quinoa](food)"
  - "nutritional info please"
  - "are [dates](food) very [calorific](nutrient=calories)"
  - "does [Greek yoghurt](food) have much [protein](nutrient=protein)"
  near_misses:
  - "log my breakfast"
  - "how many calories did I burn"
- name: "MealPlanAdd"
  description: "Put a dish on the meal plan"
  also:
  - ["plan_meal", "Schedules a dish for a day"]
  - ["setMenu", "Add to the week's menu"]
  arguments:
    dish: {type: "string", also: ["recipe"], values: ["tacos", "fish and chips", "leek soup"]}
    day: {type: "string", also: ["date"], values: ["Tuesday", "tomorrow", "next Sunday"]}
    meal: {type: "string", enum: ["breakfast", "lunch", "dinner"], also: ["slot"]}
  requests:
  - "plan [tacos](dish) for [Tuesday](day)"
  - "let's have [fish and chips](dish) for [dinner](meal=dinner) on [Friday](day)"
  - "add this to the meal plan"
  - "[tomorrow](day)'s [lunch](meal=lunch) is [leek soup](dish), put it down"
  - "pencil [pancakes](dish) in for [breakfast](meal=breakfast)"
  - "put this recipe on [Thursday](day)"
  - "[roast chicken](dish) on the menu Saturday, no, [Sunday](day)"
  - "for [supper](meal=dinner) [tonight](day) schedule [stir fry](dish)"
  - "meal plan [Monday](day) [chilli](dish)"
  - "I'd like [paella](dish) on the plan sometime"
  - "set [Wednesday](day) [lunch](meal=lunch) to [leftovers](dish)"
  near_misses:
  - "clear the meal plan"
  - "what did we eat last Tuesday"
- name: "NewsBriefing"
  description: "Read the news"
  also:
  - ["get_headlines", "Latest stories by topic or outlet"]
  - ["whatsNew", "Current events"]
  arguments:
    topic: {type: "string", also: ["subject"], values: ["the election", "football", "tech"]}
    source: {type: "string", also: ["outlet"], values: ["the BBC", "Reuters", "the Guardian"]}
  requests:
  - "what's in the news"
  - "headlines from [Reuters](source)"
  - "anything new on [the rail strike](topic)"
  - "catch me up while I chop"
  - "what's [the Guardian](source) saying about [housing](topic)"
  - "[business](topic) news"
  - "did anything happen in the world"
  - "latest on [the floods in Spain](topic) from [the BBC](source)"
  - "no politics, just [science](topic) stories"
  - "my briefing please"
  - "I keep hearing about [the merger](topic), what's the story"
  near_misses:
  - "cancel my newspaper"
  - "that's great news"
talk:
- "something smells good"
- "careful it's hot"
- "needs salt"
- "who left this out"
- "my nan never measured anything"
- "wash your hands, you two"
- "oops"
- "I'm starving"
