buildings:
  - id: inn-long-table-runs
    tone: plain
    kind: inn
    text: One long table runs from the door to the fire, and guests move up it as others leave.
    keeper: <keeper> remembers what everyone drank last time, and wants news of a son who went for a soldier.
    offer: Gear is stored for <price 1> a month.
    loot: The takings, <coins 3d6*5>, in a crock behind the flour.
    night: The potboy sleeps across the kitchen door; 1d6 guests upstairs.
    secret: The son deserted, and works under a false name at a farm a day off. The carter who sits nearest the door takes <coins 2> a month from him to say nothing, and would sell the name of the farm for <price 10>.
    says: That carter goes quiet whenever the innkeeper talks about the boy.
  - id: inn-boots-dry-rack
    tone: plain
    kind: inn
    text: Boots dry on a rack above the hearth, each pair chalked with its room.
    keeper: <keeper> is brisk and floury, and cannot abide an unpaid slate. Wants a lodger found who left owing <coins 12>.
    offer: Clothes washed and patched overnight, <price 1>.
    secret: The lodger never left. He fell down the dry well behind the yard, with <coins 45> in his belt. The ostler heard him call, was too drunk to rise, and has boarded it over.
    says: That lodger's boots are still on the rack at the inn. Who runs off without his boots?
  - id: inn-stair-ships-ladder
    tone: plain
    kind: inn
    text: The stair is a ship's ladder, and the beds are cupboards with sliding doors.
    keeper: <keeper> is too lame for the ladder, and leaves the upper floor to the maid.
    secret: The maid has let the end cupboard to her sweetheart, a deserter, since spring. He knows the roads, and wants to be taken away.
    says: They get through a lot of bread at the inn, for the guests they have.
  - id: inn-map-district-been
    tone: plain
    kind: inn
    text: A map of the district has been drawn on the wall by many hands, and argued over in charcoal.
    keeper: <keeper> has never been five miles off, and gives a free supper for any true addition.
    secret: A robber drew the ford on the map in the wrong place. Those who trust it come to deep water, where he and two ruffians wait. He sups here weekly, to hear who is setting out.
    says: The ford on the inn's map has been rubbed out twice, and somebody keeps putting it back.
  - id: inn-yard-full-carts
    tone: plain
    kind: inn
    text: The yard is full of carts, and the carters eat standing, with an eye on their loads.
    keeper: <keeper> shouts every order twice, and knows who is going where with room to spare.
    offer: A seat on a cart to the next settlement, <price 2>.
    loot: Bales and kegs in the yard, worth <coins 80>, all <term heavy>.
    night: A carter sleeps under each cart, and a dog is loose.
    secret: One cart has a false floor, and takes bond servants away from their masters. Its driver has been recognised, and offers <coins 30> to anyone who will drive the next load, a mother and son.
    says: One of the carters at the inn buys three suppers, and he's a thin man.
  - id: inn-settle-fire-worn
    tone: plain
    kind: inn
    text: A settle by the fire is worn into five hollows, where the five oldest people in the place sit every evening.
    keeper: <keeper> speaks softly and has never had to ask anyone to leave twice. Was a wrestler, and fights as a ruffian.
    offer: The five will settle any question of local history for a jug, <price 1>.
    secret: Fifty years ago the five killed a tax gatherer, and put him under the hearthstone with his <coins 150>. They sit there so that it is never lifted. One wants to confess before she dies.
    says: The inn's hearth has been cracked for years, and those five won't hear of a mason.
  - id: inn-hams-onions-cradle
    tone: plain
    kind: inn
    text: Hams, onions and a cradle hang from the same beam.
    keeper: <keeper> has six children, all working, and would like the eldest taken on by someone respectable.
    offer: A child to run errands, <price 1> a day.
    secret: The baby in the cradle is a guest's. She left it with a signet ring worth <coins 80>, and begged that its uncle never hear of it. His servant is asking at every inn, and offers <coins 50>.
    says: Another baby at the inn, and I never saw anyone there carrying.
  - id: inn-common-room-half
    tone: plain
    kind: inn
    text: The common room is half a storey below the street, with a window at the level of the cobbles.
    keeper: <keeper> is new here, bought the place unseen, and is grateful for any custom.
    offer: A month's board, paid ahead, <price 15>.
    secret: The last owner sold in haste because thieves use the cellar. A passage behind the casks runs under <street>, and three cutpurses keep <coins 90> of goods in it. <keeper.first> has heard them, and dares not look.
    says: That inn went very cheap, and the old owner left by night.
  - id: inn-each-table-draughts
    tone: plain
    kind: inn
    text: Each table has a draughts board cut in it, and the pieces are bottle stoppers.
    keeper: <keeper> plays all comers for the price of the bed, and loses only to <check int>.
    loot: A bag of guests' valuables, <coins 4d6*5>, locked in the clock-weight cupboard.
    night: <keeper.first> sits up over a game until the small hours.
    secret: <keeper.first> staked the inn on a game last winter, and lost. The winner, a horse dealer, holds the note, and will stake it again against <coins 100>. He wins by palming pieces, which <check wis> spots.
    says: There's a horse dealer who never pays at the inn, and he's been pacing out the rooms.
  - id: inn-tame-crow-walks
    tone: plain
    kind: inn
    text: A tame crow walks the counter and takes the coins to the till.
    keeper: <keeper> is lame and seldom rises, but hears every word in the room. Sells none of it, and gives some to friends.
    secret: The crow also steals from the bedrooms. Its nest in the chimney holds <coins 35> and a merchant's ring, for which a maid was whipped and turned out. <keeper.first> suspects, and fears for the bird.
    says: They turned off that maid for thieving, and things still go missing at the inn.
  - id: inn-shutters-lined-iron
    tone: grim
    kind: inn
    text: The shutters are lined with iron, and the bar of the door takes two to lift.
    keeper: <keeper> counts the guests at dusk and again at dawn, and opens to nobody between.
    secret: <keeper.first> once kept the door shut on a voice that begged, and found a brother on the step in the morning.
    says: Don't be late back to the inn. Family or not, you'll stay out.
  - id: inn-shelf-holds-row
    tone: grim
    kind: inn
    text: A shelf holds a row of mugs turned upside down, each with a name.
    keeper: <keeper> asks anyone who is going into the wilds to pay first, and to say who should be told.
    offer: Word sent to your kin if you are a month overdue, <price 2>.
    secret: One of those named on the shelf came back, maimed, after his wife had remarried. <keeper.first> hides him in the loft. He will describe the place where his company died to anyone who brings his daughter to the yard, where he can see her.
    says: One of the dead men's mugs at the inn is wet every morning.
  - id: inn-soup-thin-family
    tone: grim
    kind: inn
    text: The soup is thin, and the family watches the guests eat it.
    keeper: <keeper> is a quarter behind with the rent, and agrees with whatever is said.
    secret: <keeper.first> goes through the packs at night, and takes one coin in ten, never more.
    says: I always seem to have spent more than I thought, at that inn.
  - id: inn-bedroom-door-been
    tone: grim
    kind: inn
    text: One bedroom door has been plastered over, and the number left.
    keeper: <keeper> is grey and courteous, and does not sleep in the house.
    secret: "A guest died of something catching, and was walled in with his baggage: <coins 120>. Whoever opens it must <save con> or be in bed for a month."
    says: Count the inn's windows from outside, and then count the doors.
  - id: inn-living-tree-holds
    tone: wondrous
    kind: inn
    text: A living tree holds up the roof, and the beds are in its forks.
    keeper: <keeper> was born in the top room, and can tell from the leaves when a guest means harm.
    offer: The highest bed, <price 5>, where sleepers dream the next day's weather.
  - id: inn-fire-fuel-been
    tone: wondrous
    kind: inn
    text: The fire has no fuel in it, and has been burning since before there was a house.
    keeper: <keeper> bids it good night, and asks guests to do the same.
    offer: A brand from it, <price 10>, burns for six hours and cannot light anything else.
    secret: The fire goes out if nobody bids it good night, and every hearth in <town> with it. It did so once, and was relit only when <keeper.first> gave it a year of life. It will light a brand that never dies for anyone who gives the same.
    says: Every fire in the place went out one night, and next day the innkeeper had grey hair.
  - id: inn-window-common-room
    tone: wondrous
    kind: inn
    text: One window of the common room looks on a harbour at evening, in some other country.
    keeper: <keeper> has been exchanging nods with a person on that quay for twenty years, and wants to learn where it is.
    secret: The window opens. For one minute at sunset things can be passed through, no larger than a loaf. The person on the quay holds up a pearl worth <coins 120>, and points to a sick child. Any cure would buy it.
    says: There's salt on the inn's window sill some mornings, and once a gull's feather.
  - id: inn-swallows-nest-along
    tone: wondrous
    kind: inn
    text: Swallows nest along the rafters at all seasons, and go in and out through the wall.
    keeper: <keeper> is small and quick, and is away for a week each autumn.
    offer: A swallow will take ten words to anyone under a roof, for <price 15>.
  - id: inn-house-rules-cover
    tone: wry
    kind: inn
    text: The house rules cover one wall and part of the ceiling. Each has a name and date beside it.
    keeper: <keeper> watches new guests with the chalk ready.
  - id: inn-stuffed-pike-over
    tone: wry
    kind: inn
    text: A stuffed pike over the fire has been added to over the years, and is now nine feet long.
    keeper: "<keeper> caught it, and gives a free drink to anyone who asks how and stays to the end: an hour."
  - id: moot-house
    tone: plain
    kind: seat
    needs: [small]
    name: the Moot House
    text: A barn with one carved chair in it. Between hearings the chair is kept under a sheet, and the floor is used for threshing.
    offer: Disputes heard at noon, <price 2>.
    loot: The common purse, <coins 4d6*5>, under the chair.
    night: <keeper.first> sleeps in the loft, with a dog below.
    secret: The charter of the common is nailed under the seat of the chair. It shows that the richest farmer has fenced twelve acres that belong to all. He would pay <coins 60> to see it burnt, and the cottagers have only thanks to give.
    says: My grandfather grazed right up to the brook. It was all written down at the Moot House, once.
  - id: stone-house
    tone: plain
    kind: seat
    needs: [small]
    name: the Stone House
    text: The only house with two chimneys. Notices are tied to the gate, with a knot for those who cannot read.
    offer: Leave to build or graze, <price 10> a year.
    loot: Six silver spoons and a seal, worth <coins 60>, in the dresser.
    night: The family of five, and a servant on the kitchen floor.
    secret: The second chimney serves a hidden room, where the family keeps an outlawed cousin. There is <coins 80> on his head. They would pay <coins 50> to have him taken safely out of the district.
    says: Both chimneys smoke at the Stone House, and I've only ever seen the one hearth.
  - id: old-manor
    tone: plain
    kind: seat
    needs: [small]
    name: the Old Manor
    text: Three rooms are lived in, and the rest store apples and harness. Callers wait on a mounting block.
    loot: A dented gilt cup, worth <coins 90>, in a room with a rotten floor (<save dex> or <damage 1d6>).
    night: <keeper.first> and one deaf servant.
  - id: tally-house
    tone: plain
    kind: seat
    needs: [small]
    name: the Tally House
    text: Notched sticks hang in bundles from the rafters, one for every debt and promise in the place.
    offer: A bargain witnessed and notched, <price 1>.
    secret: Someone has been cutting extra notches in a widow's sticks, and she will lose her field by it. The fresh cuts are left-handed. So is her creditor, whose son sweeps the floor.
    says: The widow swears she borrowed three sacks, and the stick at the Tally House says nine.
  - id: porch
    tone: plain
    kind: seat
    needs: [small]
    name: the Porch
    text: A plain house with a very large porch, where all public business is done in the hearing of anyone who cares to lean on the rail.
    offer: A notice cried, <price 1>.
  - id: home-farm
    tone: plain
    kind: seat
    needs: [small]
    name: the Home Farm
    text: Petitioners are handed a fork, and state their case while working.
    offer: A day's labour is always wanted, for board.
    loot: The year's rents, <coins 2d6*10>, in a boot on top of the bed.
    night: <keeper.first> is in the bed. Two hands sleep over the byre.
  - id: pound-house
    tone: plain
    kind: seat
    needs: [small]
    name: the Pound House
    text: Strayed beasts are penned in one half of the yard, and people awaiting judgement are held in the other.
    offer: An unclaimed goat, <price 4>.
  - id: horn-house
    tone: plain
    kind: seat
    needs: [small]
    name: the Horn House
    text: An ox horn as long as a man hangs under the eaves. One blast calls the householders, and two call everyone.
    loot: The horn's silver rim, worth <coins 70>. It hums when handled.
    night: <keeper.first> sleeps just behind that wall.
  - id: tollbooth
    tone: plain
    kind: seat
    needs: [large]
    name: the Tollbooth
    text: An outside stair climbs to the council room. The standard yard and bushel are chained at its foot.
    offer: "A burgess's rights, <price 100>: bail, and trade without toll."
    loot: The toll chest, <coins 3d6*30>, with three locks.
    night: Two watchmen on the stair, changed at midnight. The roof is unguarded.
    secret: The standard bushel has a false bottom, fitted by the toll clerk. A corn merchant who sells by it pays him <coins 10> a month. Either would give <coins 60> for silence, or hire two ruffians for less.
    says: A bushel bought here never fills my bushel at home.
  - id: old-keep
    tone: plain
    kind: seat
    needs: [large]
    name: the Old Keep
    text: A square tower with a comfortable house built against it. The portcullis has rusted open, and has beans growing up it.
    offer: An audience the same day, <price 5> to the porter.
    loot: Plate worth <coins 400>, <term heavy>, in the tower's first floor.
    night: A sergeant and four watchmen in the gate; the household in the house.
    secret: The keep's well has a door twenty feet down, to a passage that comes out beyond the last houses. The porter lets smugglers use it, at <price 10> a night. It also reaches the stair to the plate.
    says: The porter at the keep has wet boots in the driest weather.
  - id: court-arches
    tone: plain
    kind: seat
    needs: [large]
    name: the Court of Arches
    text: Business is done walking round a cloister. Petitioners wait their turn under the arches.
    offer: A licence to go armed, or to dig, <price 20>.
    loot: The seal, worth <coins 250> to a forger, in a desk upstairs.
    night: A clerk works late, and a watchman makes the round each turn.
  - id: painted-hall
    tone: plain
    kind: seat
    needs: [large]
    name: the Painted Hall
    text: Every ruler of the place is painted round the walls, life size. There is room for two more.
    offer: A deed enrolled, <price 10>.
    loot: A chain of office, worth <coins 300>, on the bedpost.
    night: <keeper.first>, a page at the door, and three watchmen below.
    secret: One ruler has been painted over. Under the limewash she holds a child, whose grandson, a cobbler here, has the better right to rule. He has her birthmark, and does not know.
    says: Count the rulers in the Painted Hall, and then count their tombs.
  - id: shuttered-hall
    tone: grim
    kind: seat
    name: the Shuttered Hall
    text: The ground-floor windows were bricked up after a riot. Petitions go up in a basket.
    loot: Grain for a year and <coins 200>, in the cellar.
    night: Two ruffians, well fed. <keeper.first> changes bedrooms nightly.
  - id: gallows-house
    tone: grim
    kind: seat
    name: the Gallows House
    text: The beam that hoists sacks to the loft has another use, and the rope is left on it.
    loot: A press full of the clothes of the hanged, with <coins 50> still in the linings.
    night: <keeper.first>, and a servant who wakes at any creak.
  - id: burnt-hall
    tone: grim
    kind: seat
    name: the Burnt Hall
    text: One wing is a black shell. The table where cases are heard stands so that the accused must face it.
    secret: The last ruler was inside, and the doors were wedged. Six householders did it, and each keeps one wedge.
    says: Ask why nobody carried water, the night the hall burned.
  - id: hostage-house
    tone: grim
    kind: seat
    name: the Hostage House
    text: Children from outlying farms do lessons in the yard. They go home when their parents' dues are paid.
    offer: A child's release, <price 25>; the family will never forget it.
  - id: giants-stool
    tone: wondrous
    kind: seat
    name: the Giant's Stool
    text: The house is built between four stone legs, under a stone seat. Rain has never touched its roof.
    offer: An oath sworn on the top, <price 10>, is heard by everyone whom it concerns.
  - id: hall-sitting-stone
    tone: wondrous
    kind: seat
    name: the Sitting Stone
    text: A boulder takes up half the floor. It rolls over, slowly, when a false judgement is given, and the walls show many repairs.
    offer: A question of guilt put before it, <price 30>.
  - id: swan-house
    tone: wondrous
    kind: seat
    name: the Swan House
    text: A wild swan sits beside the chair at every hearing. There has always been one, and no sentence is passed while it hisses.
    loot: Its gold collar, worth <coins 200>. Every swan in the country will know the thief.
    night: The swan, which fights as a dog; <keeper.first> overhead.
  - id: house-first-beam
    tone: wondrous
    kind: seat
    name: the First Beam
    text: The roof tree was cut four hundred years ago, and still puts out leaves. They fall in the week before a ruler dies.
    offer: A leaf, <price 10>, withers when its bearer's home is in danger.
  - id: temporary-hall
    tone: wry
    kind: seat
    name: the Temporary Hall
    text: Put up for one summer, ninety years ago. The stone for the real one is stacked alongside, and is now an ancient monument.
    offer: Subscribers to the building fund, at <price 10>, may sit on the stone.
  - id: residence
    tone: wry
    kind: seat
    name: the Residence
    text: A cottage with a portico. Callers are announced by a man who then runs round to be the secretary.
    offer: An appointment, <price 1>; a prompt one, <price 3>.
    loot: The regalia, worth <coins 15> and insured for more.
    night: Both of them, in the same man.
  - id: blue-door
    tone: plain
    kind: house
    name: the Blue Door
    text: The only painted door in the row. A bench beside it is for whoever is waiting.
    offer: A place on the floor, <price 1> a week.
    secret: The door is painted so that runaway servants can find it. Two are under the floor now, and their guide has not come. They can pay <coins 15> to be taken to the next settlement.
    says: People wait on the bench by the Blue Door, and I never see them go home.
  - id: narrow-house
    tone: plain
    kind: house
    name: the Narrow House
    text: One room wide and three high, built in what was an alley. The alley's gutter still runs under the kitchen floor.
    loot: Savings of <coins 3d6*3>, behind a loose stair.
    night: <keeper.first>, on the top floor, and a cat on the stair.
    secret: The house was built over the alley's drain, which a person can crawl along. It has a grating into each cellar in the row. A neighbour's boy knows, and will lead the way for <price 3>.
    says: In the Narrow House you can hear what's said in a cellar five doors off.
  - id: old-forge
    tone: plain
    kind: house
    name: the Old Forge
    text: The hearth is big enough to sleep in, and the floor still turns up nails.
    offer: A dry corner to store gear, <price 1> a month.
    secret: The last smith was a coiner. His dies and <coins 70> in false money are on a ledge up the chimney. His partner, just out of gaol, offers <coins 25> to have them fetched.
    says: A stranger has asked three times about renting the Old Forge, and he only looks at the chimney.
  - id: pump-cottage
    tone: plain
    kind: house
    name: Pump Cottage
    text: The neighbours draw their water in its yard, and stay to talk under the window.
    offer: An hour at that window is worth a rumour.
    secret: A tanner's drain has broken into the spring under the yard, and three children are ill from it. He knows, and cannot afford the <price 40> to mend it. Dye poured in his pit would show at the pump within the hour.
    says: The tanner's wife has stopped drawing at Pump Cottage. She walks all the way to the stream.
  - id: propped-house
    tone: plain
    kind: house
    name: the Propped House
    text: It leans over the lane on three baulks of timber. A crack as wide as a hand runs up the gable.
    secret: The house leans because a neighbour is tunnelling under it by night, after a buried crock of <coins 110>. He is a yard short, and another yard will bring it down. With timber and two helpers he could dig safely, and would share.
    says: The Propped House has moved more this year than in twenty, and next door's garden has got higher.
  - id: half-house
    tone: plain
    kind: house
    name: the Half House
    text: Two heirs divided it, and one pulled his half down for the timber. The open side is hung with hides.
    secret: The father's will is in the thatch of the half that stands. It leaves everything, with <coins 90> held by a cousin, to a daughter whom both heirs turned out. She takes in washing, and would give a third.
    says: There were three children at the Half House, you know, and only two halves.
  - id: loft
    tone: plain
    kind: house
    name: the Loft
    text: Reached by a ladder, over a cart shed. The ladder is drawn up when callers are unwelcome.
    loot: A good cloak and <coins 2d6*3>.
    night: <keeper.first>, with the ladder up.
  - id: hive-end
    tone: plain
    kind: house
    name: Hive End
    text: Straw hives stand in niches all along the front wall. The hum can be heard across the lane.
    offer: A pot of honey, <price 1>.
    secret: One hive has no bees. A robber's sister leaves word in it of which travellers carry money, and he collects it after dark. A false note would bring him and three ruffians to any spot named.
    says: There's one skep at Hive End that I never saw a bee go into.
  - id: last-house
    tone: plain
    kind: house
    name: the Last House
    text: Beyond it there is only the track. A lamp and a dipper of water are left on the wall for those coming in.
    secret: The lamp is a signal to an outlaw, who comes in to see his mother, a neighbour, whenever it is set on the left of the gate. There is <coins 60> on his head. He knows every path for two days round, and would guide for silence.
    says: Some nights the lamp at the Last House is on the other side of the gate.
  - id: new-house
    tone: plain
    kind: house
    name: the New House
    text: The timber is still yellow, and the upper floor is only joists. Work stopped when the money ran out.
    offer: The upper floor for life, to whoever pays <price 60> to finish it.
    secret: The money was stolen by the carpenter, who says that he was robbed on the way to buy timber. It is <coins 60>, in his glue pot. The owner would give the upper floor for its return.
    says: The carpenter was robbed of the money for the New House, and hadn't a mark on him.
  - id: arch
    tone: plain
    kind: house
    name: the Arch
    text: A single room over the entry to a yard, with a trap in the floor for looking at visitors.
    loot: A locked box with <coins 4d6*3>, and letters.
    night: <keeper.first>, whose bed is on the trap.
  - id: gourd-cottage
    tone: plain
    kind: house
    name: Gourd Cottage
    text: One vine has covered the roof, and its fruit hang in slings of old stocking.
    offer: A gourd that holds two days' water, <price 1>.
  - id: dovecote
    tone: plain
    kind: house
    name: Dove Cottage
    text: A round tower with five hundred nest holes inside, which now hold everything that its tenant owns.
    loot: <coins 40> in one hole; finding which takes 1d6 turns.
    night: <keeper.first>, in a hammock, and a few pigeons that clatter.
    secret: A pigeon still comes home here with messages for a dead tenant, who was a spy. The latest asks how many guard <town>, and promises <coins 50>, to be left at a milestone. Whoever answers will be believed.
    says: There's a bird at Dove Cottage with a little tube on its leg.
  - id: widows-rents
    tone: plain
    kind: house
    name: the Widow's Rents
    text: Four rooms round a yard, with one oven and a rota. Nothing happens here unobserved.
    offer: A room, <price 3> a month.
    secret: The lodger in the fourth room died in the winter. The other three buried him under the oven, and share his pension of <coins 6> a month. A paymaster wants to see him, and they offer <coins 20> to anyone who will lie in his bed.
    says: The old soldier at the Widow's Rents has been poorly a long while. Nobody's let in.
  - id: steps
    tone: plain
    kind: house
    name: the Steps
    text: The door is eight feet up, from the days of floods or raiders. Each step has a pot of something useful on it.
  - id: wagon
    tone: plain
    kind: house
    name: the Wagon
    text: It stopped here with a broken axle a generation ago, and has since gained a chimney and a porch.
    secret: It was a pay wagon, and the axle broke under <coins 140> hidden in its bed. The driver died without telling. His old mate has come to <town>, and wants the tenant got out for one night.
    says: An old man has been lying on his back in the lane, looking up under the Wagon.
  - id: crooks-corner
    tone: plain
    kind: house
    name: Crook's Corner
    text: It juts into the street at a bend, and its corner window sees the whole length both ways.
  - id: upturned-boat
    tone: plain
    kind: house
    where: [river, coast, shore]
    name: the Upturned Boat
    text: A hull on a course of stones, tarred every spring. The name on the bow has been cut away.
    secret: The boat was reported lost with its cargo, and its master was paid <coins 200> by the merchants' fund. Its name is still carved inside the stern. The fund gives a quarter for proof, and the master is now an elder here.
    says: That roof is very like a boat that's supposed to be at the bottom.
  - id: turf-house
    tone: plain
    kind: house
    climates: [cold]
    name: the Turf House
    text: Only the door and the smoke show that it is not a hillock. A goat grazes on the roof.
  - id: wind-tower
    tone: plain
    kind: house
    climates: [arid]
    name: the Wind Catcher
    text: A chimney catches the breeze and sends it down over a wet jar. The sick are carried here in the worst heat.
  - id: high-floor
    tone: plain
    kind: house
    climates: [tropical]
    name: the High Floor
    text: It stands on posts, each in a dish of oil against the ants. Pigs live in the shade beneath, and squeal at any stranger.
  - id: marked-house
    tone: grim
    kind: house
    name: the Marked House
    text: A cross of tar shows through three coats of limewash. The neighbours will touch nothing that has been inside.
    secret: There was never plague here. A neighbour tarred the cross and had the family shut in until they starved, to get their field. They scratched his name inside the cupboard door. He still farms it, and their niece is his servant.
    says: Nobody else took sick, the year of the Marked House. Not one.
  - id: small-beds
    tone: grim
    kind: house
    name: the Small Beds
    text: Four cots stand along the wall, made up. Only one person lives here.
  - id: bolted-house
    tone: grim
    kind: house
    name: the Bolted House
    text: It has five bolts, and two are on the outside.
    loot: Nothing but <coins 9>. There are scratches on the inside of the cellar door, old ones.
    night: <keeper.first>, awake.
    secret: A former tenant kept his brother in the cellar for twenty years. The brother dug a tunnel, and still comes back by it to sleep. He is harmless, steals food, and has seen all that is done in <town> by night.
    says: Leave a crust on the wall by the Bolted House, and it's gone by morning.
  - id: bare-house
    tone: grim
    kind: house
    name: the Bare House
    text: Pale shapes on the walls show where the furniture stood. The inner doors went for firewood.
    offer: Anything that is left, for <price 2>.
  - id: hangmans-cottage
    tone: grim
    kind: house
    name: the Hangman's Cottage
    text: It stands a little apart, and the path bends to avoid it. The trade has gone, but whoever lives here is still served last.
  - id: damp-house
    tone: grim
    kind: house
    name: the Damp House
    text: A stain on the gable has the shape of someone standing. It has been cut out twice.
    secret: A woman was walled up there by a former tenant, with her dowry of <coins 60>. Buried properly, she leaves it to the finder.
    says: That stain was facing the other way when I was a girl.
  - id: smoked-house
    tone: grim
    kind: house
    name: the Smoked House
    text: The thatch was fired one night with the door tied. It has been roofed again, and the cut cord hangs on a nail.
  - id: pit-house
    tone: grim
    kind: house
    name: the Pit House
    text: Dug into the ground and roofed with sods, by people who meant to build properly once the bad years ended.
  - id: shell
    tone: wondrous
    kind: house
    name: the Shell
    text: A snail's shell twelve feet high, with a door fitted. The innermost room has never been reached.
    offer: A night in it, <price 3>; sleepers hear a sea that dried up long ago, and wake with 1 more <term hp> for the day.
  - id: warm-stone
    tone: wondrous
    kind: house
    name: the Warm Stone
    text: Built against a boulder that is as warm as a cow, and rises and falls a finger's breadth each hour.
    secret: The boulder is an egg, and the hearth built against it has begun to hatch it. Letting the fire die for a month would put it back to sleep. A scholar offers <coins 100> to have the fire kept high.
    says: There's a crack in the Warm Stone that wasn't there at harvest.
  - id: house-mornings
    tone: wondrous
    kind: house
    name: the House of Two Mornings
    text: Sunlight enters its east window an hour before dawn.
    offer: An hour at that window, <price 2>, shows the day's weather and the first traveller to come.
  - id: rose-cottage
    tone: wondrous
    kind: house
    name: Rose Cottage
    text: One briar holds up the whole house, whose timbers rotted out long since. It closes over the door at night.
    loot: A hip from the oldest stem, worth <coins 50> to a healer.
    night: "The briar: <damage 1d6> to anyone not asked in."
  - id: helmet
    tone: wondrous
    kind: house
    name: the Helmet
    text: A bronze helm, sunk to the cheek-pieces. Smoke comes out at the crest socket, and firelight shows in the eye holes.
  - id: echo-house
    tone: wondrous
    kind: house
    name: the Echo House
    text: Whatever is said in its kitchen is heard there again, softly, a year later to the hour.
    offer: Leave to sit and listen, <price 1>.
  - id: moth-house
    tone: wondrous
    kind: house
    name: the Moth House
    text: Its walls are furred with pale wings, which all open together when someone is coming.
  - id: snow-door
    tone: wondrous
    kind: house
    name: the Snow Door
    text: A little snow blows in under the back door at all seasons. Opened, it shows only the yard.
    offer: A crock of it, <price 1>, stays frozen for a day.
  - id: spite-house
    tone: wry
    kind: house
    name: the Spite House
    text: Six feet wide, and built solely to block a neighbour's view. The neighbour has since built higher.
  - id: dunroving
    tone: wry
    kind: house
    name: Dunroving
    text: A retired traveller put up a signpost at the gate, with the distances to all the places that he was not going.
  - id: castle
    tone: wry
    kind: house
    name: the Castle
    text: A one-roomed cottage with battlements, and a ditch that callers are asked not to step over.
  - id: show-house
    tone: wry
    kind: house
    name: the Show House
    text: The front is dressed stone, with a pediment. It is nine inches thick, and the hut behind is very snug.
