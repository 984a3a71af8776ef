# Buildings of one climate.
buildings:
  - id: sweat-lodge
    tone: plain
    kind: baths
    name: the Sweat Lodge
    climates: [cold]
    form: house
    text: Steam leaks from a low log hut. A trodden path leads from its door to a snowbank.
    keeper: <keeper> tends the stones, and is trusted to settle quarrels on the top bench.
    offer: An hour, <price 1>. No cold harms you until next morning.
  - id: sand-bath
    tone: plain
    kind: baths
    name: the Sand Bath
    climates: [arid]
    form: yard
    text: Customers lie buried to the neck in a row, under a reed awning.
    keeper: <keeper> judges the heat of the sand by hand, and digs each one out in time.
    offer: An hour, <price 2>, draws out a fever on a second save.
  - id: frost-cellar
    tone: plain
    kind: granary
    name: the Frost Cellar
    climates: [cold]
    text: Steps go down into ground that has never thawed. Each family's meat has its own ledge.
    keeper: "<keeper> has dug a new gallery, and come to a wall of brown hair."
    offer: A week's frozen meat <price 3>. A body kept fresh until it can be raised, <price 5> a month.
    loot: Two tusks, worth <coins 200> each, <term heavy>, and a night's digging.
    night: Nobody. <save con> each hour or take <damage 1>.
  - id: ice-dome
    tone: plain
    kind: granary
    name: the Ice House
    climates: [arid]
    form: tower
    text: A mud cone as tall as a temple sweats gently. Ice is made in its shadow on winter nights.
    keeper: <keeper> wears a quilted coat, and works only by night.
    offer: A block in straw, <price 5>. It lasts two days, and is a gift fit for any chief.
    loot: Sherbet cups of silver, worth <coins 120>.
    night: Two servants, asleep against the cool wall.
  - id: yam-house
    tone: plain
    kind: granary
    name: the Yam House
    climates: [tropical]
    text: It is carved and painted more finely than any dwelling. The longest yam has a name and a mask.
    keeper: <keeper> grew it, and has first voice in every council because of it.
    offer: A week's food <price 3>. A great yam, <price 20>; whoever is given one must return a greater favour.
  - id: sledge-lines
    tone: plain
    kind: kennel
    name: the Sledge Lines
    climates: [cold]
    text: Forty dogs are staked just out of reach of each other. They sing at dusk.
    keeper: "<keeper> has lost the tip of the nose, and talks to the lead bitch as to a partner."
    offer: A sledge, team and driver, <price 4> a day. On snow they go as fast as by road.
  - id: mongoose-run
    tone: plain
    kind: kennel
    name: the Mongoose Run
    climates: [tropical, arid]
    text: Wicker tunnels go all round the yard, and mongooses run through them.
    keeper: <keeper> has been bitten by every snake there is, and can name any of them from its bite.
    offer: A mongoose, <price 15>. No snake or scorpion surprises its owner.
  - id: fur-loft
    tone: plain
    kind: clothier
    name: the Fur Loft
    climates: [cold]
    job: furrier
    text: Pelts hang by the nose in hundreds. The white ones are kept behind a curtain.
    keeper: "<keeper> blows on a fur to price it, and knows which valley it came from."
    offer: Furs for any frost <price 15>. Snowshoes <price 4>. Slit goggles <price 1>.
    loot: Ermine, worth <coins 280>.
    night: <keeper.first> sleeps hidden among the pelts.
  - id: black-tents
    tone: plain
    kind: clothier
    name: the Black Tents
    climates: [arid]
    text: Goat-hair cloth is woven in strips the length of the street, and people step over it.
    keeper: "<keeper> was born on the move, and still sleeps in the yard."
    offer: A veil and robe, <price 6>, that halve your need of water. A tent that stands any sandstorm, <price 25>.
  - id: feather-shop
    tone: plain
    kind: clothier
    name: the Feather Shop
    climates: [tropical]
    job: featherworker
    text: Cloaks are built here a feather at a time. The birds are plucked a little, and let go.
    keeper: "<keeper> is finishing one that <keeper.his> grandmother began, and pays <coins 3> for each yellow plume."
    offer: A net to sleep under, <price 5>, which keeps off fever.
    loot: The cloak, worth <coins 500>, and known to everyone.
    night: Thirty parrots.
  - id: water-court
    tone: plain
    kind: well
    name: the Water Court
    climates: [arid]
    text: A copper bowl with a hole in it floats in a basin. Each time it sinks, a sluice is moved to the next garden.
    keeper: <keeper> times the shares, and is offered bribes daily.
    offer: A skin filled, <price 1>. The place of every well within three days, <price 10>.
    secret: The hole is stopped with wax during one rich man's turn.
    says: Have you noticed whose melons are always the biggest?
  - id: stair-of-waters
    tone: wondrous
    kind: well
    name: the Stair of Waters
    climates: [arid, tropical]
    text: Seven storeys of carved steps go down to a green pool. It is a different season on each landing.
    keeper: <keeper> lives on the third landing, where it is always spring.
    offer: Any fruit or herb, in or out of season, <price 5>.
  - id: frog-house
    tone: plain
    kind: healer
    name: the Frog House
    climates: [tropical]
    text: Tiny bright frogs sit in rows of jars, each with a leaf.
    keeper: "<keeper> has no feeling in either hand."
    offer: "A smear for one dart, <price 30>: <save con> or be rigid for a turn. Bitter bark against fever, <price 5>."
  - id: toe-shop
    tone: grim
    kind: healer
    name: the Toe Shop
    climates: [cold]
    job: bonesetter
    text: A stove, a block and a jar. There is a queue after every blizzard.
    keeper: "<keeper> can tell at a glance what will keep, and is not to be argued with."
    offer: Frostbite seen to, <price 3>. A pot of bear grease that prevents it for a week, <price 4>.
  - id: date-garden
    tone: plain
    kind: farm
    name: the Date Garden
    climates: [arid]
    job: gardener
    text: Palms shade figs, and figs shade beans. Each palm has a different owner, and some have three.
    keeper: "<keeper> climbs them all, and sees into every courtyard."
    offer: A week's dates, <price 3>, that weigh next to nothing.
  - id: duck-fields
    tone: plain
    kind: farm
    name: the Duck Fields
    climates: [tropical]
    text: A boy with a flag leads three hundred ducks from one flooded field to the next.
    keeper: "<keeper> keeps the calendar of the sluices, and is obeyed even by the ruler."
    offer: A week's rice <price 2>. A buffalo, <price 25>, that goes through any swamp.
  - id: hop-garden
    tone: plain
    kind: farm
    name: the Hop Garden
    climates: [temperate]
    text: Poles and strings make green aisles, worked by a man on stilts.
    keeper: "<keeper> needs forty pickers for every crop, and last year's were not paid."
    offer: "A pillow of hops, <price 3>, on which even the wounded sleep: 1 more <term hp> a night, for a week."
  - id: drum-tower
    tone: plain
    kind: lookout
    name: the Drum Tower
    climates: [tropical]
    job: drummer
    text: A hollow log as long as a boat hangs under a thatch. Another answers from far away.
    keeper: <keeper> has a drum name for everyone, and can tell any other drummer by the stroke.
    offer: Ten words to any settlement within three days' walk, in an hour, <price 3>. Everyone between hears them.
  - id: aurora-mast
    tone: wondrous
    kind: lookout
    name: the Aurora Mast
    climates: [cold]
    text: Copper wires go up from a mast into the night, and come down dripping green.
    keeper: "<keeper> winds the light on to bobbins, in thick gloves."
    offer: A yard, <price 15>. It glows for a month, and leans to the north.
  - id: blubber-pots
    tone: plain
    kind: fishery
    name: the Blubber Pots
    climates: [cold]
    where: [coast]
    text: Jawbones make the gate, and the ground is black and soft with oil.
    keeper: <keeper> lost a boat and two sons to one white-scarred whale, and pays <coins 20> for word of it.
    offer: Six flasks of oil <price 6>. A harpoon and line, <price 20>.
  - id: pearl-stage
    tone: plain
    kind: fishery
    name: the Pearl Stage
    climates: [tropical, arid]
    where: [coast]
    text: Shells are heaped to rot, with a guard on the heap. The divers are all young, and all deaf.
    keeper: "<keeper> keeps them in debt, and calls them <keeper.his> children."
    offer: "A diver, <price 3> a day, who can stay down for four minutes. An unopened shell, <price 1>: 1 in 20 holds a pearl worth <coins 15>."
    loot: A twist of pearls, worth <coins 320>.
    night: Two ruffians.
