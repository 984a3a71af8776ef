# Huge, solitary creatures that a whole region talks about.
monsters:
  - name: wyvern
    tone: wry
    plural: wyverns
    kind: dragon
    tags: [great, flier, venomous, man-eater, killer]
    hd: 7
    ac: 4 [15]
    morale: 8
    number: 1
    lair: 1
    attacks: 2
    where: [high, heath]
    look: Two legs, two wings, a sting like a ploughshare and the brains of a goose.
    special: >-
      In place of biting it snatches a target, who must <save dex> or be lifted thirty feet a round. It needs a
      fifty-foot run to take off again.
    want: Anything red. It is building a display for a mate.
    doing:
      - Running along, flapping, with too large a cow
      - Hissing at a reflection in a shield
      - Tugging a red blanket off a thorn
    clues:
      - A sheep, burst, as though from a great height
      - A furrow of three-toed prints that simply ends
    fresh-clues:
      - A shadow goes over, and comes back
      - Sails cracking, where there is no ship
    sounds:
      - a honk like a split trumpet
      - a barbed tail rapping on stone
    den:
      name: the Red Bower
      where: [high]
      cast: {town: settlement}
      seen: A crag is draped in red cloaks, doors and cart wheels. <them> struts up and down in front.
      truth: >-
        It has courted the empty sky for six years, and strips <town> of more each spring. A herald in a scarlet
        tabard is part of the display, and is put back whenever he crawls off. It would follow a convincing
        female anywhere, and a kite twenty feet across would be convincing.
      secret: The red cloak at the very top is tied round a dead paymaster, who still has <coins 250> in his belt.
      signs:
        - A red barn door stands upright in the ground, where it fell from the sky.
        - A dead ox lies on top of a rock that no ox could climb.
        - A waymark has been hastily repainted from red to brown.
      says: The beast <here.way> can't abide red. Wear plenty, and it'll leave you be.
      fact: False. It collects red things.
    other-dens:
      - name: the Short Run
        tone: grim
        cast: {town: settlement}
        seen: >-
          In a sheer-sided quarry, <them> runs a few steps, flaps and strikes the wall. A slope of bones rises beneath
          it.
        truth: >-
          The quarry is just too short for the wyvern to take off. <town> throws its condemned in, dressed in red, and
          now condemns people for trifles. The bones are building a ramp, and three more bodies will finish it. A girl
          who stole a hen is waiting at the edge.
        signs:
          - A strip of red cloth is caught on a stone, beside a cart rut.
          - A harsh cry comes from under the ground, followed by a thud.
          - Benches and nutshells line a path, as if for a procession.
        says: We've no crime now. There's a wyvern in a hole <here.way>, and it can't ever get out.
        fact: False. It is nearly out.
    variants:
      - tone: grim
        look: Two legs, two wings of scarred leather, and a sting like a ploughshare.
        want: Anything red, living or not. It is building a display for a mate.
        doing:
          - Labouring into the air with a cow
          - Whetting a sting on a stone
          - Tugging a red blanket off a thorn
        sounds:
          - a harsh, splitting cry
          - a barbed tail rapping on stone
        den:
          name: the Red Bower
          where: [high]
          cast: {town: settlement}
          seen: A crag is draped in red cloaks, doors and flayed hides. <them> stands before it, calling at the sky.
          truth: >-
            The last female was killed six years ago, and her skin hangs in the hall at <town>. The male does not
            know, and strips the town of red things to court her. He has begun to take anyone who bleeds. A herald in
            scarlet is alive among the hides. The beast would follow her skin anywhere if it were flown at a distance,
            but seeing it close he would kill the bearers.
          secret: The red cloak at the very top is tied round a dead paymaster, who still has <coins 250> in his belt.
          signs:
            - A red barn door stands upright in the ground, where it fell from the sky.
            - A dead ox lies on top of a rock that no ox could climb.
            - A waymark has been hastily repainted from red to brown.
          says: The <them.one> <here.way> has a nest full of young. That's why it takes so much.
          fact: False. It has no mate, and is trying to attract one.
      - tone: wondrous
        look: Two legs, a sting like a ploughshare, and wings so thin that the sun comes through them red.
        want: Anything red. It is building a dawn, to call a mate out of the east.
        doing:
          - Hanging on the wind without a wingbeat
          - Laying a red leaf beside a redder one
          - Displaying, with both wings lit
        sounds:
          - a long, falling cry
          - a barbed tail rapping on stone
        den:
          name: the Red Bower
          where: [high]
          cast: {town: settlement}
          seen: >-
            A whole crag has been clothed in red: berries, rust, cloaks, garnets. At sunrise <them> spreads its wings
            on the summit.
          truth: >-
            The females fly over once in thirty years, too high to see, and come down only to a crag that outshines
            the dawn. This male's crag falls short by one bare patch, and he is stripping <town> to fill it. Whoever
            covers the patch in red will see them descend, and may take a cast wing, which lets one person glide.
          secret: The red cloak at the very top is tied round a dead paymaster, who still has <coins 250> in his belt.
          signs:
            - A red barn door stands upright in the ground, where it fell from the sky.
            - Every rowan for a mile has been stripped of its berries.
            - A bank of red clay has been raked out by huge claws.
          says: There's a crag <here.way> that burns every morning and is never consumed.
          fact: Half true. It is covered in red things, by <them.a>.

  - name: usurer dragon
    tone: wry
    plural: usurer dragons
    kind: dragon
    tags: [great, talks, flier, master, killer]
    hd: 10
    ac: 1 [18]
    morale: 9
    number: 1
    lair: 1
    attacks: 2
    damage: 2d6
    where: [high, forest, underground]
    look: Fifty feet of tarnished brass, with a jeweller's glass screwed into one eye.
    special: >-
      Three times a day it breathes molten coin, and all within thirty feet must <save dex> or take <damage
      4d6>. It knows where every coin it ever owned is now.
    want: Borrowers. It lends any sum at one in ten a month.
    doing:
      - Weighing a crown against a sack of teeth
      - Sniffing along the trail of one particular coin
      - Repossessing a door
    clues:
      - A splash of gold, run into a crack and picked at
      - A scorched notice that says FINAL
    fresh-clues:
      - The coins in your purse grow warm
      - A smell of hot brass
    sounds:
      - coins sliding in long avalanches
      - a vast voice doing compound interest
    alarm: Seal the exits and call out the sum each intruder now owes.
    den:
      name: the Counting Cave
      cast: {town: settlement}
      seen: A cave mouth has been fitted with a brass grille and a bench for waiting. <them> lies behind it.
      truth: >-
        It lent <town> the price of a harvest eighty years ago, and will foreclose at midwinter, by fire. It would
        write off the debt for the return of one bent coin, the first it ever owned. That is in the till at
        <town.inn>.
      secret: >-
        The bond, framed on the wall, has a slip in the dragon's own arithmetic. The town overpaid years ago,
        and the dragon would do much to keep that quiet.
      signs:
        - A column of yellow smoke stands on the horizon, at the same spot every day.
        - A farmhouse has been melted to its footings, and the gate marked PAID IN FULL.
        - An acre of ground is branded with a claw mark and the word SECURITY.
      says: >-
        There's a cave <here.way> where you can borrow any amount. My grandfather did. That's why we live in a
        ditch.
    other-dens:
      - name: Surety Rock
        tone: grim
        cast: {debtor: resident}
        seen: Five people are chained along a ledge, each with one limb cased in gold. Above them lies <them>.
        truth: >-
          The five stood surety for <debtor> of <debtor.home>, who borrowed and fled. Each year that the debt stands,
          the dragon gilds another limb. It knows where the debtor is, and prefers to wait. It will free all five for
          the debtor, or one for each stranger who takes a chain.
        signs:
          - A gold hand, hollow, lies where it broke off. There are finger bones inside.
          - A path is scored by someone dragging one very heavy foot.
          - Five names are melted into a cliff, beneath a sixth that is scratched out.
        says: Never put your name to a friend's loan. There are five <here.way> who did.
    variants:
      - tone: grim
        look: Fifty feet of tarnished brass, with coins grown into its belly like scabs.
        want: To be owed. It lends to anyone, and collects from their grandchildren.
        doing:
          - Weighing a crown against a child's shoe
          - Sniffing along the trail of one particular coin
          - Reckoning the ages of a debtor's children
        clues:
          - A splash of gold, run into a crack and picked at
          - A kneeling man, cast in gold, hollow
        sounds:
          - coins sliding in long avalanches
          - a vast voice, naming families
        alarm: Seal the exits, and offer each intruder their life as a loan.
        den:
          name: the Pledge Cave
          cast: {town: settlement}
          seen: A cave mouth is glazed with run gold. A path to it has been worn by knees, and <them> lies at the end.
          truth: >-
            It lent <town> the price of a harvest eighty years ago, and takes one child in each year as interest. They
            are alive, and polish the hoard, and the oldest is ninety. It would free them all and cancel the debt for
            the first coin that it ever owned, which lies in the grave of the town's founder.
          secret: >-
            The town raised the money to repay it in the second year. The elders shared that out among themselves, and
            their heirs know.
          signs:
            - A column of yellow smoke stands on the horizon, at the same spot every day.
            - A farmhouse has been melted to its footings, with the door barred from outside.
            - A small pair of shoes stands on a flat stone, where many have stood before.
          says: Every year one of our children is sent off <here.way>, to be apprenticed to a goldsmith.
          fact: False. They are given to <them.a>, against a debt.
      - tone: wondrous
        look: Fifty feet of living gold, scaled with the faces of every king who ever struck a coin.
        want: To send its gold out into the world, and feel where it goes. That is how it travels.
        doing:
          - Dreaming, and murmuring the street cries of a far city
          - Breathing on a coin, and setting it rolling
          - Shedding a shower of bright scales
        clues:
          - A splash of gold, run into a crack and picked at
          - A coin of no known realm, warm, which has a pulse
        sounds:
          - coins sliding in long avalanches
          - a vast voice, talking in its sleep
        alarm: Wake, and greet each intruder with the history of the coins that they carry.
        den:
          name: the Spring of Coin
          cast: {town: settlement}
          seen: >-
            Gold spills from a cave mouth and down the slope like scree. <them> lies within, with its eyes half shut.
          truth: >-
            The dragon hears through its coins. Anyone may take <coins 100>, on oath to spend it abroad. Shovelling
            gets <coins 50> a round, but after two rounds the dragon attacks, and tracks those coins anywhere. It
            answers one question for whoever learns who weeps beside its coin in <town>.
          secret: The coin is sewn in the hem of a prisoner, under the house of <town.ruler>.
          signs:
            - A column of yellow smoke stands on the horizon, at the same spot every day.
            - A stream bed is paved with coins, all bearing the same slit eye.
            - A lark's nest is lined with gold leaf.
          says: There's gold for the taking <here.way>, and the dragon's been dead for years.
          fact: Half true. The gold is free. The dragon is awake, and listens through it.

  - name: lindworm
    tone: wry
    plural: lindworms
    kind: dragon
    tags: [great, talks, venomous, man-eater]
    hd: 9
    ac: 3 [16]
    morale: 9
    number: 1
    lair: 1
    damage: 2d6
    where: [wooded, marsh, heath]
    climates: [temperate, cold]
    look: A pale, two-armed serpent as long as a street, wearing a baby's bracelet on one claw.
    special: >-
      It has seven skins, and each cancels one hit. If a foe takes off a garment and asks it to do likewise, it
      must shed one.
    want: To be acknowledged as the eldest child.
    doing:
      - Practising a courtly bow
      - Rubbing a loose skin off against a rock
      - Lying in a ring round a terrified flock
    clues:
      - A trench, smooth as a gutter, winding out of sight
      - A sheet of scaly skin big enough to roof a barn
    fresh-clues:
      - A long, dry rustle on both sides of you
      - A reek of sour milk
    sounds:
      - coils shifting, on and on
      - a cultured voice, weeping
    den:
      name: the Heir's Coil
      cast: {town: settlement}
      seen: A mound is grooved in a spiral from foot to crown. <them> lies in the groove.
      truth: >-
        It is the elder twin of <town.ruler> of <town>, and was carried out at birth and left to die. It demands a
        spouse each year, and eats those who scream. It has seven skins, and sheds one for each garment that the
        spouse takes off. Anyone who gets all seven off and holds what is left until dawn will have a naked human with
        an excellent claim to the seat.
      signs:
        - A cast skin, sixty feet long, lies snagged on the stones.
        - A wedding cart stands abandoned, with the ribbons bleached white.
        - A broad, winding stripe of ground is poisoned bare.
      says: They say there were two born that night up at the big house, and one was carried out in a bucket. It was left <here.way>.
    other-dens:
      - name: the Wet Nurse's Cot
        tone: plain
        cast: {nurse: person she}
        seen: >-
          A cottage stands inside three pale coils. With its head at the window, <them> listens to someone coughing.
        truth: >-
          <nurse> suckled the lindworm when its parents cast it out, and only her scolding keeps it from the farms.
          She is dying of its venomous breath. A month away would cure her, and she knows it. It will let her go only
          if someone stays in her place.
        signs:
          - A physician's hat and bag lie at the end of a smooth, winding trench.
          - A dead ox has been left on a path, with flowers laid on it.
          - A knitted sleeve, six feet long, is snagged on a sheet of cast skin.
        says: An old woman <here.way> has a worm the length of a street, and it does as she tells it.
      - name: the Deportment Ring
        tone: plain
        cast: {tutor: person he, town: settlement}
        seen: A trembling man reads aloud from a lectern. All round him lies <them>, repeating each phrase.
        truth: >-
          The lindworm is learning manners, to present itself to its family in <town>. It has eaten two tutors who
          said that it was not ready. <tutor> is about to say that it is. If anyone there screams, it will kill them
          all. It would accept one kinsman's visit instead.
        signs:
          - The word MOTHER is gouged in the ground many times, in letters a yard high.
          - A book of manners lies swollen with venom, beside a pair of spectacles.
          - A smooth trench stops every few yards, at a dent where a great head has bowed.
        says: That's three schoolmasters hired by letter for a great house <here.way>. I never knew there was one.
        fact: There is no house. They were sent for by <them.a>.
    variants:
      - tone: plain
        doing:
          - Mouthing the words of a greeting
          - Rubbing a loose skin off against a rock
          - Lying in a ring round a terrified flock
        sounds:
          - coils shifting, on and on
          - a human voice, weeping
        den:
          name: the Heir's Coil
          cast: {town: settlement}
          seen: A mound is grooved in a spiral from foot to crown. <them> lies in the groove.
          truth: >-
            It is the elder twin of <town.ruler> of <town>, and was carried out at birth and left to die. It demands a
            spouse each year, and eats those who scream. It has seven skins, and must shed one for each garment that
            the spouse takes off. If all seven come off and it is held until dawn, it turns human, and is the rightful
            ruler.
          signs:
            - A cast skin, sixty feet long, lies snagged on the stones.
            - A wedding cart stands abandoned, with the ribbons bleached white.
            - A broad, winding stripe of ground is poisoned bare.
          says: >-
            They say there were two born that night at the great house, and one was carried out in a bucket. It was
            left <here.way>.

  - name: griffin
    tone: wry
    plural: griffins
    kind: monster
    tags: [great, flier]
    hd: 7
    ac: 4 [15]
    morale: 9
    number: 1
    lair: 1
    attacks: 2
    damage: 1d8
    where: [high, grassland]
    look: An eagle's glare on a lion's shoulders, always seen in profile if it can manage it.
    special: >-
      Its first stoop deals double damage and knocks a rider from the saddle. It attacks horses before anything
      else.
    want: Horsemeat, and gold wire for the nest.
    doing:
      - Plucking a horse as if it were a pigeon
      - Standing on one hind leg with claws raised
      - Scratching a seam of ore out of the ground
    clues:
      - A saddle, with the girth sheared through
      - A bronze feather as long as a sword
    fresh-clues:
      - Every horse screams at once
      - A speck overhead folds up and starts to grow
    sounds:
      - a beak being stropped
      - a purr with a whistle in it
    den:
      name: the Gilt Eyrie
      where: [high]
      cast: {buyer: settlement}
      seen: A nest of bridles and gold wire flashes on a pinnacle. <them> sits tight on it.
      truth: >-
        She has brooded an agate for three years, ever since a thief swapped it for her egg, and hunts harder as it
        fails to hatch. The chick is caged at <buyer>, too big now to turn round. Its owner, a dealer in beasts, asks
        <price 300>. She would give up the nest and its gold to whoever brought the chick home.
      signs:
        - Something high up and far off flashes gold whenever the sun is out.
        - Horseshoes lie in a pellet the size of a barrel.
        - A horse's skeleton lies smashed, as if dropped from a great height.
      says: The <them.one> <here.way> is about to hatch an egg. Any day now.
      fact: False. She has been sitting on an agate for three years.
    other-dens:
      - name: the Clawed Seam
        tone: plain
        cast: {boss: person he, town: settlement}
        seen: >-
          An outcrop is raked with gold-flecked grooves. A horse is staked out far off, and <them> circles above it.
        truth: >-
          <boss> stakes out stolen horses, and gleans gold while the griffin feeds: <coins 20> in the ten minutes that
          each horse lasts. The griffin has learned to expect one daily, and goes to the stables of <town> whenever
          none comes. He offers half shares, and has noticed the party's animals.
        signs:
          - A stake and a halter stand in a circle of hoofprints and blood.
          - A string of horses was led this way by night, with rags on their hooves.
          - A chip of quartz bears a thread of gold and the groove of a talon.
        says: There's a horse thief <here.way>. On the days when he doesn't rob us, a griffin does.
    variants:
      - tone: plain
        look: An eagle's head and wings on a lion's body, with gold dust in the creases of its talons.
        doing:
          - Tearing at a dead horse
          - Mantling over a kill
          - Scratching a seam of ore out of the ground
        sounds:
          - a beak being stropped
          - a high, whistling scream
        den:
          name: the Gilt Eyrie
          where: [high]
          cast: {buyer: settlement}
          seen: A nest of bridles and gold wire flashes on a pinnacle. <them> sits tight on it.
          truth: >-
            She has brooded an agate for three years, ever since a thief swapped it for her egg, and hunts harder as
            it fails to hatch. The chick is caged at <buyer>, too big now to turn round. Its owner, a dealer in
            beasts, asks <price 300>. She would give up the nest and its gold to whoever brought the chick home.
          signs:
            - Something high up and far off flashes gold whenever the sun is out.
            - Horseshoes lie in a pellet the size of a barrel.
            - A horse's skeleton lies smashed, as if dropped from a great height.
          says: The <them.one> <here.way> is sitting on an egg worth a king's ransom.
          fact: Out of date. The egg was stolen, and she is brooding a stone.

  - name: walking mill
    tone: wry
    plural: walking mills
    kind: construct
    tags: [great]
    hd: 9
    ac: 3 [16]
    morale: 12
    number: 1
    lair: 1
    damage: 2d6
    where: [grassland, farmland, heath, hills]
    climates: [temperate, cold]
    look: A windmill on four oak legs, with its door hanging open like a jaw.
    special: >-
      Its sails strike everyone in front of it, who must <save dex> or be flung twenty feet. It cannot move in a
      calm, and the brake is on the third floor.
    want: Grain. Failing that, anything that will go between the stones.
    doing:
      - Squatting over a hayrick
      - Turning slowly to find the wind
      - Leaving a neat row of full sacks
    clues:
      - A square footprint with flour in it
      - A sack of meal, pinkish, with a button in it
    fresh-clues:
      - A creak and a thud, a creak and a thud
      - Sails turning on the skyline, and getting larger
    sounds:
      - millstones running dry
      - timbers groaning in step
    den:
      name: Miller's Stand
      cast: {miller: person}
      seen: Four deep sockets mark a windy rise. <them> comes back to stand in them at dusk.
      truth: >-
        <miller> wished that the mill would fetch its own corn, and has been trapped in the loft for two years,
        living on flour. The brake is one floor down, past the gears, and needs two strong people. Stopped, the mill would be worth <coins 1200>, and the three farms it ate all claim it.
      signs:
        - A line of square pits, ten yards apart, marches to the horizon.
        - A barn has been opened like a pie, and everything round it dusted white.
        - A note, tied to a wooden cog, says HELP, TOP FLOOR.
      says: There's a mill <here.way> that can smell bread. Don't carry any on a windy day.
    other-dens:
      - name: the Windbreak
        tone: grim
        cast: {town: settlement}
        seen: >-
          A ring of hurdles and hides stands fifty feet high. Ragged people cling to it, patching. Inside, <them>
          stands becalmed.
        truth: >-
          <town> trapped the mill here, and chains its debtors to the screen to mend it. A gale breaches it most
          months, and the mill eats the nearest before it can be lured back. The fourteen debtors beg to be freed.
          Untended, the screen falls at the first high wind.
        signs:
          - A hide as big as a door has blown here, with a fingernail in the stitching.
          - Square footprints go out a mile, and return along a trail of grain.
          - An ankle chain lies in a drift of flour, still locked.
        says: Fall behind with your rent, and they set you to mend a fence <here.way>. Nobody has worked it off yet.
      - name: the Baited Rise
        tone: grim
        cast: {dealer: resident}
        seen: >-
          On a bare rise <them> stands turning. A thin line of barley leads away from its door, towards distant
          chimneys.
        truth: >-
          <dealer> of <dealer.home> lays trails of grain to farms that will not sell, and buys the land afterwards.
          Three households have gone between the stones. The mill will follow this trail when the wind rises. Sweeping
          it up takes two hours. It could be laid again to any door.
        signs:
          - Birds are feeding along a line of barley, as straight as a furrow.
          - A flattened farmhouse has new boundary stakes round it.
          - A grain sack with one corner snipped off lies beside a square footprint.
        says: The mill <here.way> has taken three farms, and each had just refused a good offer.
    variants:
      - tone: grim
        look: A black windmill on four oak legs. The meal that trickles from its door is pink.
        doing:
          - Crouching over a barn, with the stones running
          - Turning slowly to find the wind
          - Setting down a row of damp sacks
        den:
          name: Miller's Stand
          cast: {miller: person}
          seen: Four deep sockets mark a windy rise. <them> comes back to stand in them at dusk.
          truth: >-
            In the famine, <miller> begged that the stones should never again run empty, and something heard. When the
            corn gave out the mill got up and took cattle, and then the carters. The miller is in the loft, and has
            lived for two years on what it grinds. Its brake would stop it for good, but is on the third floor, past
            the turning gears, and needs two strong people.
          secret: >-
            It leaves sacks of its meal at the doors of the hungry. Three hamlets depend on them, and have chosen not
            to ask what is in them.
          signs:
            - A line of square pits, ten yards apart, marches to the horizon.
            - A cottage has lost its roof, and everything inside is dusted white.
            - A sack of meal stands by itself. There is a tooth in it.
          says: Some good soul from <here.way> leaves flour at poor folks' doors by night.
          fact: Half true. It is left by <them.a>, and is not all flour.

  - name: hydra
    tone: wry
    plural: hydras
    kind: reptile
    tags: [great, swimmer, man-eater, homebound]
    hd: 8
    ac: 5 [14]
    morale: 10
    number: 1
    lair: 1
    attacks: 5
    damage: 1d4
    where: [wet, jungle]
    climates: [temperate, arid, tropical]
    look: Five heads on a body like an upturned barge, each with its own bad temper.
    special: >-
      Any cut of 5 or more takes off a head, and two grow next round unless the stump is burnt. With more than
      nine it can no longer agree which way to go.
    want: Five of whatever it is offered. Any fewer starts a fight.
    doing:
      - Fighting over one eel
      - Sleeping in turns
      - Trying to go round both sides of a stump
    clues:
      - A carcass bitten from five directions
      - A shrivelled head, with a hero's sword still in it
    fresh-clues:
      - Hissing, in a chord
      - A row of ripples, side by side, all one speed
    sounds:
      - several yawns, one after another
      - jaws snapping at jaws
    den:
      name: the Head Farm
      cast: {butcher: person}
      seen: A smokehouse stands beside a reeking pool. <them> is chained in the middle.
      truth: >-
        <butcher> lops a head a week, burns every other stump, and sells the meat as sturgeon. The chain's last
        link has worn as thin as a ring. <butcher.first> offers <coins 200> to have a new one shackled on, and
        will not hear of killing the beast, which feeds three hundred people.
      signs:
        - A pall of greasy smoke hangs low in one quarter of the sky.
        - A midden holds a dozen great skulls, all with the same chipped tooth.
        - A broken barrel marked BEST STURGEON has a forked tongue in it.
      says: Lovely fish we get from <here.way>. Always the same cut, mind.
      fact: False. It is cut from <them.a>, which is about to break its chain.
    variants:
      - tone: grim
        look: Five heads on a body like an upturned barge. One is always awake.
        special: >-
          Any cut of 5 or more takes off a head, and two grow next round unless the stump is burnt. With more than
          nine it is too heavy to move.
        want: Food for five mouths, and an end to the ache in its stumps.
        doing:
          - Tearing one carcass five ways
          - Sleeping in turns
          - Licking a stump that has begun to bud
        sounds:
          - several throats, breathing out of time
          - jaws snapping at jaws
        den:
          name: the Chained Pool
          cast: {butcher: person}
          seen: A smokehouse stands beside a reeking pool. <them> is chained in the middle.
          truth: >-
            <butcher> cuts a head from it every week, and the heads grow back. The meat has fed three hundred people
            since the harvests failed. It has learned to scream when it sees the axe. The chain's last link has worn
            as thin as a ring, and someone must wade in with a new one. If it is killed or freed, those people starve.
          signs:
            - A pall of greasy smoke hangs low in one quarter of the sky.
            - A midden holds a dozen great skulls, all with the same chipped tooth.
            - A broken barrel of smoked meat has a forked tongue in it.
          says: There's a fishery <here.way> that never fails. It's kept us alive these three years.
          fact: Half true. The meat is cut from a living <them.one>.
      - tone: wondrous
        look: >-
          Five heads on a body like a sandbank, green with weed. Water runs from every mouth, and each tastes
          different.
        special: >-
          Any cut of 5 or more takes off a head, and two grow next round unless the stump is burnt. With more than
          nine it is too heavy to move.
        want: To reach the sea by five ways at once.
        doing:
          - Drinking with one head, and pouring from four
          - Sleeping in turns
          - Nosing out a new channel
        sounds:
          - several streams, running together
          - jaws snapping at jaws
        den:
          name: the Parting of the Waters
          cast: {town: settlement}
          seen: Five streams run out from one pool, and a long neck lies in the head of each. They belong to <them>.
          truth: >-
            Every stream here flows from one of its mouths. A champion from <town> cut off a sixth head and burnt the
            stump, and the stream that fed the town's fields has stopped. Cutting the scar open would grow two heads.
            One stream would water the fields again, and the other would flood the lowest street.
          signs:
            - A dry stream bed has the print of scales along its floor.
            - A great skull lies in the reeds, with a spring still trickling from its jaws.
            - A new channel has cut straight through a cattle pen.
          says: A hero maimed the monster <here.way>, and it dried up our stream for revenge.
          fact: Half true. The stream was the head that he cut off.

  - name: forest elk
    tone: wry
    plural: forest elk
    kind: beast
    tags: [great, peaceful, grazer]
    hd: 10
    ac: 5 [14]
    morale: 9
    number: 1
    lair: 1
    damage: 2d6
    where: [wooded, tundra, heath]
    climates: [temperate, cold]
    look: An elk thirty feet high, with a grove of living birches for antlers.
    special: >-
      Where it stamps, saplings burst up twenty feet around. Anyone there must <save dex> or be hoisted and
      wedged.
    want: To be rid of the people who have built in its antlers.
    doing:
      - Browsing with a sound like felling
      - Standing asleep while rooks come and go
      - Shaking down a shower of leaves
    clues:
      - A hoofprint with a thicket growing in it
      - Birch leaves, drifted where no birch stands
    fresh-clues:
      - A copse on the skyline lifts, and turns to look
      - Seedlings uncurl round your boots
    sounds:
      - a bellow like a horn in a well
      - branches creaking with no wind
    den:
      name: the Lying Grove
      cast: {squatter: person}
      seen: A ring of young birches surrounds a hollow sixty yards across. <them> kneels here at night.
      truth: >-
        <squatter> and family have built a house in its antlers, beyond the reach of any landlord. Their ropes
        have stopped it shedding for three years, and its neck is failing. They will come down for land of their
        own. The cast antlers would plant a forest wherever they were dragged.
      signs:
        - A dead straight avenue of birch clumps runs for miles, a stride apart.
        - A chamber pot has been emptied here from a great height.
        - A strip of antler velvet, as big as a sail, has moss and seedlings on it.
      says: There's a wood <here.way> that gets up and walks, with washing hung out in it.
    other-dens:
      - name: the Greening Ash
        tone: wondrous
        cast: {town: settlement}
        seen: >-
          A mile of burnt ground is half covered in new birches. Along their edge <them> treads, setting each hoof in
          bare ash.
        truth: >-
          The elk walks towards any great smoke, and plants whatever has burnt. This ground is nearly done, and it has
          scented the kilns of <town>. A bonfire each night would lead it ten miles a day, anywhere. Where the last
          fire burns, a square mile turns to forest.
        signs:
          - A birch twenty feet high stands in a campfire whose stones are still warm.
          - A charcoal burner's hut hangs in the top of a thicket.
          - A hoofprint the size of a cart is black at the rim and green within.
        says: There was a great fire <here.way> last summer, and already there are birches thirty feet high.
      - name: the Birch-Borne Shrine
        tone: wondrous
        cast: {old: age, town: settlement}
        seen: A stone shrine hangs tilted in the tops of birches, thirty feet up. Beneath it <them> lies asleep.
        truth: >-
          The elk's saplings raised this shrine of <old> out of the earth. A night inside cures one disease. Climbing
          up unheard takes <thief sneak>. Whenever woken, the elk stamps, and three more stamps will topple the
          shrine. Twenty sick pilgrims from <town> are camped nearby, none able to climb.
        signs:
          - A carved stone hand is wedged in the fork of a young birch.
          - A crutch hangs high in a thicket that has sprung from one hoofprint.
          - A litter lies abandoned, with its poles in leaf.
        says: A shrine has risen into the air <here.way>. My cousin slept in it, and came down clean of the pox.
    variants:
      - tone: wondrous
        want: To cast its antlers, in a place that needs a forest.
        den:
          name: the Lying Grove
          cast: {squatter: person}
          seen: A ring of young birches surrounds a hollow sixty yards across. <them> kneels here at night.
          truth: >-
            Every wood in this country grew from a pair of its antlers. <squatter> and family fled into this pair from
            a burnt village, and have lashed them fast so that they cannot fall. Its neck is failing under three
            years' growth. They will come down for land of their own. It can then be led anywhere, and a forest will
            grow where the antlers fall.
          signs:
            - A dead straight avenue of birch clumps runs for miles, a stride apart.
            - A thrush's nest has fallen here, far from any tree, with the eggs still warm.
            - A strip of antler velvet, as big as a sail, has moss and seedlings on it.
          says: >-
            There's a birch wood <here.way> that's only there at night. The fair folk live in it, you can see their
            fire.
          fact: Half true. The wood grows on <them.a>, and the fire is a homeless family's.

  - name: rime dragon
    tone: wry
    plural: rime dragons
    kind: dragon
    tags: [great, talks, flier, man-eater, killer]
    hd: 11
    ac: 1 [18]
    morale: 9
    number: 1
    lair: 1
    attacks: 2
    damage: 2d6
    where: [glacier, mountains, tundra]
    climates: [cold]
    look: Clear as an icicle, with its last meal visible inside.
    special: >-
      Three times a day it breathes stillness. All within forty feet must <save str> or be frozen, unharmed and
      unageing, until thawed by a day's fire.
    want: One perfect moment to add to its collection.
    doing:
      - Adjusting the pose of a frozen hunter
      - Licking an icicle to a point
      - Waiting for a hare to reach the top of its leap
    clues:
      - A bird, frozen with wings spread, standing on one feather
      - A campfire with its flames turned to ice
    fresh-clues:
      - Spit crackles before it lands
      - The air ahead bends, as if through thick glass
    sounds:
      - a chiming like a thousand glasses
      - ice groaning in slow breaths
    den:
      name: the Still Gallery
      cast: {kin: resident}
      seen: Sixty people stand in blue ice, each caught laughing, falling or about to sneeze. <them> dusts them.
      truth: >-
        One is the grandmother of <kin> of <kin.home>, and is now younger than her grandchild. The dragon will
        exchange any piece for a better, and lacks a really good betrayal. It can be fooled by acting, but will
        breathe at the climax.
      secret: >-
        One figure stands with its back turned, in a place of honour. It is the dragon's own hatchling, frozen
        on the point of dying, and a healer could save it.
      signs:
        - A plume of ice crystals stands miles high, with a false sun on each side.
        - A herd of deer is frozen in mid-stampede, with the best one missing.
        - A swathe of frost a hundred yards long has never thawed.
      says: Keep your face dull when you're <here.way>. Don't do anything striking.
    variants:
      - tone: wondrous
        look: Sixty feet of clear ice, with the sky showing through its wings and one slow blue heartbeat inside.
        want: To keep what is beautiful from ending.
        doing:
          - Watching one snowflake, and holding it still
          - Breathing on a flower
          - Waiting for a hare to reach the top of its leap
        clues:
          - A bird, frozen with its wings spread, hanging in the air
          - A campfire with its flames turned to ice
        den:
          name: the Still Gallery
          cast: {kin: resident}
          seen: >-
            Sixty people stand in blue ice, among birds in flight and a breaking wave. <them> lies curled round them
            all.
          truth: >-
            It took each at the happiest moment of their life, and believes that a kindness. One is the grandmother of
            <kin> of <kin.home>, aged twenty, running to meet someone. It will thaw any of them for whoever tells it
            truly of something in their own life that was the better for ending.
          secret: >-
            One figure stands with its back turned, in a place of honour. It is the dragon's own hatchling, frozen on
            the point of dying, and a healer could save it.
          signs:
            - A plume of ice crystals stands miles high, with a false sun on each side.
            - A herd of deer is frozen in mid-leap, with the snow that they kicked up.
            - A swathe of frost a hundred yards long has never thawed.
          says: There's a dragon <here.way> that freezes people in their happiest hour, and keeps them so for ever.
      - tone: grim
        look: Clear as an icicle. Its last meal is visible inside, and the eyes still move.
        want: A full larder. It sleeps for a century, and is laying in.
        doing:
          - Stacking frozen cattle
          - Snapping an arm from something stiff
          - Circling a column of smoke
        clues:
          - A sledge team, frozen at the gallop, with the driver broken off
          - A campfire with its flames turned to ice
        den:
          name: the Cold Larder
          cast: {kin: resident}
          seen: Sixty people stand in rows in blue ice, and some are not whole. <them> lies across the way in.
          truth: >-
            The frozen are awake. It eats a little of one each day, and wants a hundred before it sleeps. <kin> of
            <kin.home> has bought that settlement's safety by telling the dragon when travellers set out. Each captive
            needs a day's fire to thaw, and can be dragged on a sledge. It counts them every dusk, and hunts for any
            that are missing.
          secret: It counts by shape. A figure of packed snow, glazed with water, passes for a week.
          signs:
            - A plume of ice crystals stands miles high, with a false sun on each side.
            - A frozen hand lies on a stone, with its fingers still slowly closing.
            - A swathe of frost a hundred yards long has never thawed.
          says: The dragon <here.way> is asleep, and will be for years. You can go by quite safely.
          fact: False. The tale is put about by <kin>, who tells it who is coming.

  - name: grandmother mammoth
    tone: plain
    plural: grandmother mammoths
    kind: beast
    tags: [great, peaceful, grazer]
    hd: 12
    ac: 4 [15]
    morale: 10
    number: 1
    lair: 1
    damage: 3d6
    where: [tundra, glacier, grassland, heath]
    climates: [cold]
    look: A hill of grey wool with crossed tusks, stuck with the spears of six generations.
    special: >-
      She remembers the smell of every family that has hurt or helped her. Her charge tramples a line sixty feet
      long, and all in it must <save dex> or take her damage.
    want: To find one more of her kind.
    doing:
      - Turning over an old skull with great tenderness
      - Sweeping snow aside with one tusk
      - Calling, and listening for a long time
    clues:
      - A hank of wool as long as a cloak
      - A round footprint, a yard across
    fresh-clues:
      - A rumble too low to hear, which shivers the water flasks
      - A wall of warm, hay-scented breath
    sounds:
      - a cracked trumpeting
      - ivory knocking on ivory
    den:
      name: the Ivory Ring
      cast: {dealer: resident}
      seen: Two hundred tusked skulls are set in a circle, facing in. <them> goes round touching each.
      truth: >-
        <dealer> of <dealer.home> pays <coins 100> a tusk, and she flattens the home of anyone who takes one. At the
        centre a calf is frozen in a block of old ice, with a heartbeat once an hour. Thawing it takes a three-day
        fire, and she has only ever known fire as a weapon. If the calf lives, she gives twenty tusks.
      signs:
        - A trail as wide as a street is worn a yard deep by one set of feet.
        - A sledge has been trodden flat, and its load of ivory carried off.
        - A huge skull has fresh moss laid in the eye socket.
      says: >-
        My great-grandfather put a spear in the old tusker <here.way>. She knows our smell, and has killed two of us
        since.

  - name: avalanche cat
    tone: wry
    plural: avalanche cats
    kind: monster
    tags: [great, man-eater]
    hd: 8
    ac: 4 [15]
    morale: 8
    number: 1
    lair: 1
    attacks: 2
    damage: 1d8
    where: [mountains, glacier, hills, pinewood]
    climates: [cold]
    look: A white cat the size of a barn. Asleep, it is a snowdrift.
    special: >-
      It arrives with a slide of snow, and all below must <save dex> or be buried. It lets each victim go once,
      for the fun of catching them again.
    want: To push something large off something high.
    doing:
      - Patting a sledge towards a drop
      - Kneading a drift into shape
      - Watching a hole with someone in it
    clues:
      - A hairball with a snowshoe in it
      - A boulder at the foot of a slope, and a paw mark at the top
    fresh-clues:
      - The whole hillside is purring
      - A drift with a twitching tip
    sounds:
      - a purr like a rockfall
      - claws drawn down a cliff
    den:
      name: the High Shelf
      where: [mountains, hills]
      cast: {trapper: person}
      seen: A row of boulders lines the lip of a ledge, far above a few turf huts. <them> lies behind them.
      truth: >-
        It nudges one off each week. <trapper>, who gave it a fish when it was small, also gets a dying elk on the
        roof every morning, and is blamed by the neighbours for everything. It would follow <trapper.first> anywhere.
        The neighbours offer <coins 200> to have them both led away to flat country.
      signs:
        - The ground is scored with four parallel grooves, each a yard deep.
        - A fan of rubble has a hut's door sticking out of it.
        - Half a bear has been left, neatly, on a flat stone.
      says: When the snow <here.way> has ears, go round.
    variants:
      - tone: wondrous
        look: A white cat the size of a barn. Asleep, it is a snowfield, and the cornice is its ear.
        special: >-
          It arrives with a slide of snow, and all below must <save dex> or be buried. It lets each victim go once,
          and then hunts them again.
        want: Silence. It comes down on whatever breaks it.
        doing:
          - Stretching, with a long slide of snow
          - Lying along a ledge, smoking with spindrift
          - Watching a hole with someone in it
        clues:
          - A paw print that would hold a sledge
          - A boulder at the foot of a slope, and a paw mark at the top
        fresh-clues:
          - The whole slope is purring
          - A long drift curls at the tip
        den:
          name: the High Shelf
          where: [mountains, hills]
          cast: {trapper: person}
          seen: >-
            A vast, smooth drift overhangs a few turf huts, where nobody speaks above a whisper. The drift is <them>.
          truth: >-
            It has held the snow off these huts for as long as they have kept quiet, and they have talked with their
            hands for three generations. Now <trapper> has a newborn that will not stop crying, and the cat has lifted
            one ear. The neighbours want the child put out. The parent begs the party to carry the child to safety,
            asleep, past the cat's paws.
          secret: >-
            The cat takes the crying for a kitten's. If the child is shown to it, it will guard that child for life.
          signs:
            - The ground is scored with four parallel grooves, each a yard deep.
            - A fan of rubble has a hut's door sticking out of it.
            - A goat's bell has been stuffed with wool and tied up.
          says: The folk <here.way> are all born dumb. It's a curse.
          fact: False. They keep silent because of what sleeps above them.

  - name: aurora comber
    tone: wry
    plural: aurora combers
    kind: giant
    tags: [great, talks, peaceful, nocturnal]
    hd: 13
    ac: 4 [15]
    morale: 9
    number: 1
    lair: 1
    damage: 3d6
    where: [tundra, glacier, mountains]
    climates: [cold]
    look: A gaunt woman sixty feet tall, with green light caught under her nails.
    special: >-
      A sweep of her comb draws the warmth out of everyone in a thirty-foot line. They must <save con> or take
      <damage 2d6>, and glow green until dawn.
    want: A new colour. She has been working in green for nine hundred years.
    doing:
      - Carding light between two combs
      - Picking a goose out of the weave
      - Squinting at the sky with her head on one side
    clues:
      - A wisp of green light, snagged on a rock
      - A comb's tooth, as tall as a mast
    fresh-clues:
      - Everyone's hair lifts and crackles
      - The stars go out in the shape of a head and shoulders
    sounds:
      - a swish from one horizon to the other
      - humming, very high up
    den:
      name: the Sky Loom
      cast: {town: settlement}
      seen: Two stone uprights rise out of sight, with light strung between them. <them> works the treadle.
      truth: >-
        She spins from warmth, and has been combing it off the roofs of <town>, where no fire now heats a room. She
        had no idea that anyone lived in those. She will stop if shown another warmth, such as a hot spring, or will
        pay a bolt of woven light, worth <coins 400>, for a barrel of red dye.
      signs:
        - A curtain of green light comes down to the ground at one spot on the horizon, even by day.
        - The ground is raked in parallel lines for a mile, and is bitterly cold.
        - A tangle of dim light, as big as a haycock, has been thrown away.
      says: The brighter the lights are <here.way>, the colder my bed is. You can't tell me that's chance.
    variants:
      - tone: wondrous
        want: Red. She wove with it once, when the world was warmer, and has had only green since.
        doing:
          - Carding light between two combs
          - Lifting a skein of geese clear of the weave
          - Shaking out a curtain of light across half the sky
        den:
          name: the Sky Loom
          cast: {town: settlement}
          seen: Two stone uprights rise out of sight, with light strung between them. <them> works the treadle.
          truth: >-
            She spins from warmth, and has been combing it off the roofs of <town>, where no fire now heats a room.
            She has never noticed anything as small as a person. She will stop if shown another warmth, such as a hot
            spring, and would give a bolt of woven light, worth <coins 400>, for one thread of red.
          signs:
            - A curtain of green light comes down to the ground at one spot on the horizon, even by day.
            - The ground is raked in parallel lines for a mile, and is bitterly cold.
            - A tangle of dim light, as big as a haycock, has been thrown away.
          says: The brighter the lights are <here.way>, the colder our hearths get. There's someone up there, spinning.

  - name: sphinx
    tone: wry
    plural: sphinxes
    kind: monster
    tags: [great, talks, flier, master, man-eater, homebound]
    hd: 9
    ac: 2 [17]
    morale: 9
    number: 1
    lair: 1
    attacks: 2
    damage: 1d8
    where: [dry, oasis, underground]
    climates: [arid]
    look: A lioness as big as a gatehouse, with the face of a tired examiner.
    special: >-
      Whoever she questions must answer truly, or else <save int> or lose the power of speech for a day. She cannot
      attack while thinking about a question put to her.
    want: A riddle that she has not heard. She has heard the one about the legs.
    doing:
      - Crossing out a line scratched on a stone
      - Mouthing an answer and frowning
      - Picking a scholar out from between two claws
    clues:
      - A skull with a wrong answer written on it
      - A paw print, and beside it a doodle
    fresh-clues:
      - A dry cough, as before a lecture
      - A woman's voice says "Next"
    sounds:
      - a tail thumping slowly
      - one question, put with various stresses
    alarm: Lie across the only way on, and prepare three questions.
    den:
      name: the Examination Steps
      cast: {kin: resident}
      seen: Marble stairs climb to nothing, with bones on every tread. <them> lies at the top, haggard.
      truth: >-
        She asks each comer what they most regret, and eats those who lie. The truthful may ask one question, and she
        knows everything that has happened within thirty miles. A brother of <kin> of <kin.home> has sat on the ninth
        step for a month, too ashamed to answer, and she will not let him leave until he does.
      secret: Nobody has ever asked what she regrets. It is the first pupil that she ate, and whoever hears her out may lead the brother away.
      signs:
        - A confession is scratched on a stone, over and over, a little more honest each time.
        - A paw print a yard wide has a scholar's inkhorn pressed into it.
        - A skull has been set on a rock, with the word FALSE clawed beneath.
      says: You can learn anything you like <here.way>, if you'll answer one question first. I got as far as the bottom step.
    variants:
      - tone: plain
        look: A lioness as big as a gatehouse, with a woman's face worn smooth by blown sand.
        want: A question that she cannot answer. She may not die until she hears one.
        doing:
          - Gazing at one spot, as she has for a year
          - Repeating an answer given a thousand years ago
          - Turning over a skull with one claw
        clues:
          - A skull, set upright, with its mouth open
          - A paw print, a yard wide, in which no dust settles
        fresh-clues:
          - A shadow with wings lies across the way, and does not move
          - A woman's voice speaks your name, and waits
        sounds:
          - a tail thumping slowly
          - one question, asked very softly
        alarm: Lie across the only way on, and wait.
        den:
          name: the Stair of Asking
          cast: {kin: resident}
          seen: Marble stairs climb to nothing, with bones on every tread. <them> lies at the top, haggard.
          truth: >-
            She asks each comer what they most regret, and eats those who lie. The truthful may ask one question, and
            she knows everything that has happened within thirty miles. A brother of <kin> of <kin.home> has sat on
            the ninth step for a month, too ashamed to answer, and she will not let him leave until he does.
          secret: >-
            Nobody has ever asked what she regrets. It is the first child that she ate, and whoever hears her out may
            lead the brother away.
          signs:
            - A confession is scratched on a stone, over and over, a little more honest each time.
            - A paw print a yard wide has a scholar's inkhorn pressed into it.
            - A skull has been set on a rock, with the word FALSE clawed beneath.
          says: You can learn anything you like <here.way>, if you'll answer one question first. Lie, and you're eaten.

  - name: roc
    tone: wry
    plural: rocs
    kind: bird
    tags: [great, flier]
    hd: 14
    ac: 4 [15]
    morale: 9
    number: 1
    lair: 1
    damage: 3d6
    where: [desert, mountains, badlands, salt-flat]
    climates: [arid]
    look: A brown eagle whose wings take a slow count of five to pass over.
    special: >-
      Its downbeat flattens everyone within sixty feet who cannot <save str>. It ignores anything smaller than a
      camel, including passengers.
    want: Something big enough to be worth carrying home.
    doing:
      - Carrying off a laden wagon, team and all
      - Taking a dust bath that blots out the sun
      - Dropping a boulder on something, to open it
    clues:
      - A feather you could roof a house with
      - A caravan's tracks that stop in the middle of nowhere
    fresh-clues:
      - Dusk, at the wrong time, moving fast
      - A hot wind that blows straight down
    sounds:
      - a cry that loosens plaster
      - a gale with a pulse
    den:
      name: the Shipwreck Nest
      cast: {captain: person}
      seen: A nest of whole trees and two ships crowns a pillar of rock. <them> turns an egg the size of a chapel.
      truth: >-
        <captain> and six sailors have lived in one hull for a year, eating the scraps. They have sewn a sail into a
        canopy that might carry them down, and need 200 feet of cord. They will give the cargo, worth <coins 300>, for
        it. The egg has begun to knock, and they are what the chick is meant to start on.
      secret: >-
        The second hull is never entered, and has been barred from outside. Its crew came a year earlier, and the
        sailors have eaten them.
      signs:
        - A white splash covers half an acre.
        - An anchor is buried to the stock, with its cable trailing straight across the ground.
        - A piece of old eggshell is big enough for four to shelter under.
      says: A ship went over my head, <here.way>. A man on deck asked me what day it was.
    variants:
      - tone: plain
        special: >-
          Its downbeat flattens everyone within sixty feet who cannot <save str>. It ignores anything smaller than a
          camel, even on its own back.
        want: Prey large enough to feed its chick.
        doing:
          - Carrying off a laden wagon, team and all
          - Beating up a dust storm with both wings
          - Dropping a boulder from the height of the clouds
        clues:
          - A feather as long as a boat
          - A caravan's tracks that stop in the middle of nowhere
        den:
          name: the Shipwreck Nest
          cast: {captain: person}
          seen: A nest of whole trees and two ships crowns a pillar of rock. <them> turns an egg the size of a chapel.
          truth: >-
            <captain> and six sailors have lived in one hull for a year, eating the scraps. They have sewn a sail into
            a canopy that might carry them down, and need 200 feet of cord. They will give the cargo, worth
            <coins 300>, for it. The egg has begun to knock, and they are meant for the chick's first meal.
          secret: >-
            The second hull is never entered, and has been barred from outside. Its crew came a year earlier, and the
            sailors have eaten them.
          signs:
            - A shadow the size of a field crosses the distance at the same hour each day.
            - An anchor is buried to the stock, with its cable trailing straight across the ground.
            - A piece of old eggshell is big enough for four to shelter under.
          says: There's a ship on top of a rock <here.way>. The great flood left it there.
          fact: Wrong about the cause. It was carried up by <them.a>, and its crew are alive.

  - name: manticore
    tone: wry
    plural: manticores
    kind: monster
    tags: [great, talks, man-eater, homebound]
    hd: 7
    ac: 4 [15]
    morale: 8
    number: 1
    lair: 1
    attacks: 2
    damage: 1d8
    where: [dry, hills, grassland]
    climates: [arid]
    look: A red lion with an affable old man's face and three rows of teeth.
    special: >-
      Flings up to six of its 24 tail spines a round, each at a different target within 100 feet. When they run
      out it becomes extremely reasonable.
    want: Conversation over dinner. It is vague about who will be eating.
    doing:
      - Counting tail spines
      - Flossing with a bowstring
      - Trying out a warm smile
    clues:
      - A black quill, a yard long, driven through a shield
      - A camp with everything in it but the people, not even bones
    fresh-clues:
      - A fluting voice wishes you good afternoon
      - A rattle like a quiver being shaken
    sounds:
      - a chuckle like a reed pipe
      - three sets of teeth closing in turn
    den:
      name: the Halfway House
      cast: {host: person}
      seen: >-
        A handsome awning shades cushions and a jar of cold water. <them> reclines at the back, face in the
        light, body in the dark.
      truth: >-
        It eats one guest from each party and gives the others excellent directions. <host>, who pours the
        water, has lasted four years by choosing which. It has an abscess in the third row, and would swear off
        people for a year to whoever will reach in and pull the tooth.
      signs:
        - A boulder is stuck with black spines in the outline of a running man.
        - A tall signboard promises SHADE, WATER, GOOD TALK.
        - A heap of belt buckles has been spat out like pips.
      says: Charming old fellow keeps a rest house <here.way>. Nobody who's come back has a word against him.
      fact: Half true. He eats one from each party.
    variants:
      - tone: grim
        look: A red lion with a kindly old man's face, and three rows of teeth behind the lips.
        special: >-
          Flings up to six of its 24 tail spines a round, each at a different target within 100 feet. When they run
          out it bargains.
        want: To be trusted first. It says that fear spoils the meat.
        doing:
          - Licking a row of spines into place
          - Calling out in the voice of a lost traveller
          - Finishing a meal, clothes and all
        fresh-clues:
          - A fluting voice asks whether you are lost
          - A rattle like a quiver being shaken
        sounds:
          - a voice like a reed pipe
          - three sets of teeth closing in turn
        den:
          name: the Halfway House
          cast: {host: person}
          seen: >-
            A handsome awning shades cushions and a jar of cold water. <them> reclines at the back, face in the light,
            body in the dark.
          truth: >-
            It eats one guest from each party and lets the rest drink. There is no other water for two days, so the
            caravans still come, and each hires one stranger more than it needs. <host>, who pours, has lasted four
            years by choosing the victim. <host.he> knows that it sleeps for an hour after eating, and at no other
            time, and will tell anyone who looks able to kill it.
          secret: >-
            The host has been drawing its spines one at a time, while it sleeps. It has six left, and does not know.
          signs:
            - A boulder is stuck with black spines in the outline of a running man.
            - A tall pole flies the white rag that means water.
            - A heap of buckles and arrowheads has been coughed up.
          says: The caravans going <here.way> always want one more hand. Good pay, and no skill needed.
          fact: True, as far as it goes. The extra hand is for <them.a>.
      - tone: wondrous
        look: >-
          A lion the colour of cinnabar, with the face of an old king and a voice like flutes and trumpets together.
        special: >-
          Flings up to six of its 24 tail spines a round, each at a different target within 100 feet. When they run
          out it will parley.
        want: To hear a music that it cannot make. It spares any musician who can play it some.
        doing:
          - Singing both parts of a lament
          - Combing the wind with a spread tail
          - Listening to sand run down a slope
        fresh-clues:
          - Pipes and trumpets, from a place with no people
          - A rattle like a quiver being shaken
        sounds:
          - one throat, singing a chord
          - three sets of teeth closing in turn
        den:
          name: the Singing Rocks
          cast: {host: person}
          seen: >-
            Black quills are driven into a cliff in long rows, and sound in the wind. <them> lies below with its eyes
            shut.
          truth: >-
            It has been building this instrument for three hundred years, a spine at a time, and eats whoever
            interrupts. <host> came to kill it, and stayed to tune the high rows. One note is lacking, and the tuner
            asks the party to fetch a river reed to sound it. Those who hear the whole played through lose one grief
            for good.
          secret: It means to eat the tuner as soon as the instrument is finished.
          signs:
            - A single black quill stands in a rock, humming.
            - Wild asses stand in a line, all listening in one direction.
            - A hunter's bow has been unstrung, and the string taken.
          says: >-
            There's music <here.way> when the wind's in the east. Go and hear it, but make no sound. The thing that
            plays it kills whoever interrupts.

  - name: well worm
    tone: wry
    plural: well worms
    kind: monster
    tags: [great, burrower, man-eater, homebound, killer]
    hd: 12
    ac: 5 [14]
    morale: 10
    number: 1
    lair: 1
    damage: 2d6
    where: [desert, salt-flat, scrub, oasis]
    climates: [arid]
    look: A buried throat ninety feet long. Its lips look exactly like a stone well-head.
    special: >-
      Anyone beside its mouth must <save dex> or be swallowed, taking <damage 1d6> a round. Ten points of damage
      from inside, or a sack of soap, brings everything up.
    want: Company at the rim. It keeps real water in its crop as bait.
    doing:
      - Standing open, with a bucket hanging ready
      - Sinking slowly out of sight
      - Coughing up a heap of ropes
    clues:
      - A round shaft, freshly fallen in
      - Many tracks that converge on nothing
    fresh-clues:
      - A well that was not there when you last looked
      - A damp, warm draught that comes and goes
    sounds:
      - a deep gurgle
      - sand hissing down a shaft
    den:
      name: Sweetwater
      where: [desert, salt-flat, scrub]
      cast: {keeper: person}
      seen: A few huts surround a fine well, at a cautious distance. The well is <them>.
      truth: >-
        <keeper> feeds it a goat a week, and draws water for thirty people while it chews. There is no other water
        here. The goats are finished, and the villagers have begun to be very welcoming to strangers. They would much
        rather feed it livestock, and <price 100> would buy a year's.
      secret: >-
        The worm fills its crop from a buried river. Its old shaft, behind the goat pen, goes all the way down, and
        with a long rope the villagers could draw from the river themselves.
      signs:
        - A ridge of heaved ground runs for a mile, as high as a wall.
        - A ball of rope and buckets, as big as a hut, lies bleaching.
        - A line of round pits crosses the country, each with a ring of bones.
      says: There's a good well <here.way>, and such hospitable people. They wouldn't hear of my friend leaving.
      fact: Half true. They fed him to the well.
    variants:
      - tone: grim
        special: >-
          Anyone beside its mouth must <save dex> or be swallowed, taking <damage 1d6> a round. Ten points of damage
          from inside, or a sack of lime, brings everything up.
        want: Thirsty things. It keeps real water in its crop as bait.
        doing:
          - Standing open, with the smell of water rising
          - Sinking slowly out of sight
          - Bringing up a heap of ropes and sandals
        den:
          name: Sweetwater
          where: [desert, salt-flat, scrub]
          cast: {keeper: person}
          seen: A few huts surround a fine well, and every door faces away from it. The well is <them>.
          truth: >-
            <keeper> feeds it once a week, and draws water for thirty people while it chews. There is no other water
            here. The goats are finished, and so are the old people, who went willingly. The villagers give strangers
            the best bed and a great deal to drink, and throw them in asleep. A year's goats would cost <price 100>.
          secret: >-
            The worm fills its crop from a buried river. Its old shaft, behind the goat pen, goes all the way down,
            and with a long rope the villagers could draw from the river themselves.
          signs:
            - A ridge of heaved ground runs for a mile, as high as a wall.
            - A ball of rope and buckets, as big as a hut, lies bleaching.
            - A line of round pits crosses the country, each with a ring of bones.
          says: There's a good well <here.way>, and the kindest people you could meet.
          fact: Half true. The well is <them.a>, and they need something to feed it.

  - name: monsoon serpent
    tone: wondrous
    plural: monsoon serpents
    kind: dragon
    tags: [great, talks, flier, swimmer, homebound, killer]
    hd: 11
    ac: 2 [17]
    morale: 9
    number: 1
    lair: 1
    damage: 3d6
    where: [jungle, swamp, mangrove, hills, savanna]
    climates: [tropical]
    look: A long ribbon of wet rainbow, with a whiskered head as big as a boat.
    special: >-
      Rain falls round it so hard that flames die, bows are useless and speech cannot be heard. Every third
      round, whoever wears most metal must <save dex> or take <damage 3d6> from lightning.
    want: To be greeted with drums, as it used to be.
    doing:
      - Drinking a pool dry
      - Gathering a cloud in slow coils
      - Hanging in loops from nothing, asleep
    clues:
      - Live fish, flapping far from water
      - A scale like a shield, with a small rain falling under it
    fresh-clues:
      - Every frog starts up together
      - A wall of rain with an eye in it
    sounds:
      - thunder, muttering words
      - a downpour indoors
    den:
      name: the Standing Rain
      cast: {town: settlement}
      seen: Rain falls for ever on one drowned acre. <them> lies knotted in the middle, pinned by a bronze stake.
      truth: >-
        A rainmaker from <town> staked it here to be sure of the crops, and died. The country beyond has been parched
        ever since. Drawing the stake takes <term force>. The serpent will give a pearl worth <coins 400>, and then
        means to drown the town under nine years' rain in one night, unless someone talks it round.
      signs:
        - One black cloud stands on the horizon and never moves.
        - A rainbow with a kink in it ends at the same far spot each day.
        - A new gully, ten feet deep, runs with warm water and small bright scales.
      says: It has rained on one acre <here.way> for nine years. Something's pinned down in the middle of it.

  - name: strangler queen
    tone: wry
    plural: strangler queens
    kind: plant
    tags: [great, talks, homebound]
    hd: 10
    ac: 5 [14]
    morale: 11
    number: 1
    lair: 1
    attacks: 3
    where: [jungle, woods, wooded-hills, swamp]
    climates: [tropical]
    look: A fig tree that walks on a hundred roots, hollow in the shape of the tower she ate.
    special: >-
      Anyone hit must <save str> or be laced into her trunk, where blows aimed at her strike them half the time.
      She moves ten feet a round.
    want: Something tall to lean on. She has heard of cathedrals.
    doing:
      - Feeling a rock over for cracks
      - Dropping ripe figs in a line that leads towards her
      - Lowering one root, lifting another
    clues:
      - A lattice of wood in the exact shape of an elephant
      - A trail of holes, and squashed figs
    fresh-clues:
      - A cloud of tiny wasps
      - A root tip taps your boot, and then your knee
    sounds:
      - mortar crumbling
      - wood tightening like rope
    den:
      name: the Embraced Tower
      cast: {hermit: person, town: settlement}
      seen: <them> has wrapped a stone watchtower to the battlements. Smoke still rises from its chimney.
      truth: >-
        <hermit> lives at the top, and mends each night what she cracks by day. When the tower falls she will set out
        for <town>, so the hermit dares not stop, and is seventy and out of lime. A load costs <price 40> and must be
        carried up through her. She bids a hoard of swallowed gold to have the load lost on the way.
      signs:
        - One crown of leaves stands twice as high as anything else on the skyline.
        - A shrine has been squeezed to gravel inside a basket of dead roots.
        - A root as thick as a thigh runs over the ground, dead straight, with a slow pulse.
      says: That big tree <here.way> was a good deal further off when I was a girl.
      fact: Out of date. She has stopped at a tower, for as long as it stands.
    variants:
      - tone: plain
        want: Something tall to climb. She cannot flower until she stands above everything in sight.
        doing:
          - Feeling a rock over for cracks
          - Dropping ripe figs in a line that leads towards her
          - Lowering one root, lifting another
        fresh-clues:
          - A cloud of tiny wasps
          - A root tip touches your boot, and then your knee
        den:
          name: the Embraced Tower
          cast: {hermit: person, town: settlement}
          seen: <them> has wrapped a stone watchtower to the battlements. Smoke still rises from its chimney.
          truth: >-
            <hermit> lives at the top, and mends each night what she cracks by day. When the tower falls she will go
            on to crush <town>, so the hermit dares not stop, and is seventy and out of lime. A load costs <price 40>
            and must be carried up through her roots. She offers the party gold from the shrines that she has crushed,
            if they will lose the load on the way.
          signs:
            - One crown of leaves stands twice as high as anything else on the skyline.
            - A shrine has been squeezed to gravel inside a basket of dead roots.
            - A root as thick as a thigh runs over the ground, dead straight, with a slow pulse.
          says: That big tree <here.way> is all that holds the old tower up.
          fact: False. The tree is pulling it down, and one old hermit is holding it up.

  - name: grootslang
    tone: wry
    plural: grootslangs
    kind: monster
    tags: [great, talks, swimmer]
    hd: 10
    ac: 3 [16]
    morale: 9
    number: 1
    lair: 1
    attacks: 2
    damage: 2d6
    where: [savanna, hills, mountains, swamp, underground]
    climates: [tropical]
    look: An elephant as far as the shoulders, and python for sixty feet after that.
    special: >-
      Its coils hold one victim for <damage 1d6> a round while the tusks fight on. It must stop for a round to
      appraise any gem thrown down.
    want: Diamonds. It will sell a life for one, and haggles.
    doing:
      - Holding a pebble to the light with a delicate trunk
      - Swallowing a buffalo
      - Sieving gravel through a stolen gate
    clues:
      - Two round footprints, then a long smooth groove
      - A heap of garnets, thrown out as rubbish
    fresh-clues:
      - A trumpeting that trails off in a hiss
      - A grey trunk feels its way round a corner
    sounds:
      - gravel being sorted
      - great ears flapping, and scales
    alarm: Coil on the hoard and name a price for each intruder's life.
    den:
      name: the Bottomless Digging
      cast: {cutter: person}
      seen: A flooded pit glitters round its rim. <them> rests its chin on the edge.
      truth: >-
        It is going blind, and keeps <cutter> on a chain to tell it which stones are good. For years the jeweller has
        passed it glass and thrown the diamonds on the spoil heap. <cutter.first> will pick out <coins 600> worth in
        return for rescue. The monster would give as much for spectacles, and would then see what it owns, and kill
        the jeweller.
      signs:
        - A spoil heap as high as a hill sparkles on the horizon.
        - An elephant's skeleton has been crushed into a bundle.
        - A prospector's sieve is stuck on a rock, with a tusk hole through it.
      says: Take a bit of cut glass if you go <here.way>. It worked for my uncle, and it never used to.
      fact: Half true. It is going blind, but has a jeweller to advise it.
    variants:
      - tone: wondrous
        look: >-
          An elephant as far as the shoulders, and a serpent for sixty feet after that. It was made before the two
          were parted.
        special: >-
          Its coils hold one victim for <damage 1d6> a round while the tusks fight on. It must stop for a round to
          gaze at any gem thrown down.
        want: Diamonds. They are the only things left that are as old as it is.
        doing:
          - Holding a pebble to the light with a delicate trunk
          - Swallowing a buffalo
          - Laying out gems in the pattern of a sky that has changed
        clues:
          - Two round footprints, then a long smooth groove
          - A heap of garnets, cast aside
        den:
          name: the Bottomless Digging
          cast: {cutter: person}
          seen: A flooded pit is ringed with diamonds, set out like stars. <them> rests its chin on the edge.
          truth: >-
            It is mapping the sky as it stood on the first night, so that its makers can find their way back. Now it
            is going blind, and keeps <cutter>, a jeweller, on a chain to place the stones. For three more diamonds it
            will free the jeweller, and tell of any cave or seam under this country. It hunts down anyone who takes
            one.
          secret: The jeweller has set one stone wrong on purpose, being afraid of the makers' return.
          signs:
            - A spoil heap as high as a house sparkles on the horizon.
            - An elephant's skeleton has been crushed into a bundle.
            - A prospector's sieve is stuck on a rock, with a tusk hole through it.
          says: There's diamonds lying loose round a pit <here.way>, too many to be missed.
          fact: Half true. There are thousands, and <them.a> knows the place of each.

  - name: kraken
    tone: wry
    plural: krakens
    kind: monster
    tags: [great, swimmer, man-eater]
    hd: 15
    ac: 4 [15]
    morale: 10
    number: 1
    lair: 1
    attacks: 4
    damage: 1d8
    where: [sea]
    look: An eye as wide as a mainsail, and a horizon full of arms.
    special: Each arm lets go once it has lost 8 <term hp>. If four hold a vessel for three rounds, it goes under.
    want: Figureheads. It thinks that they are the ships' young, and that it is rescuing them.
    doing:
      - Turning a ship over to look at the underside
      - Changing colour to match the sunset
      - Rocking a wooden woman in one arm
    clues:
      - A dead whale, printed with rings as wide as barrels
      - A mile of water, black as ink
    fresh-clues:
      - Fish leap aboard by the hundred
      - The lead finds bottom at five fathoms, then at three
    sounds:
      - a beak like a dock gate closing
      - suckers peeling off wood
    den:
      name: the Nursery Rocks
      cast: {owner: person, home: settlement}
      seen: Thirty figureheads are set upright along a reef, each with a fish laid before it. <them> lies beneath.
      truth: >-
        It grieves that they will not eat, and takes more ships in hope. Vessels with bare prows pass safely,
        though nobody ashore has noticed. <owner> of <home> offers <coins 300> for the gilded one, which
        is stuffed with a dowry. Anyone who stands still among them and then eats a fish will be adored, and
        kept.
      signs:
        - The bow of a ship lies ashore, with the figurehead twisted off like an apple.
        - A hundred yards of shore are stained with black ink that no weather shifts.
        - A mast has washed up, wrung into a spiral and printed with rings.
      says: The monster <here.way> only takes rich men's ships. My ugly old barge never gets a scratch.
      fact: Wrong about the cause. It takes ships with figureheads.
    variants:
      - tone: grim
        want: Whatever casts a shadow from above. It has eaten the whales, and ships are the same shape.
        doing:
          - Picking the crew from a hull, one at a time
          - Lying just under the surface, a mile across
          - Drawing a whale down, slowly
        den:
          name: the Tithe Reef
          cast: {owner: person, home: settlement}
          seen: >-
            A reef is heaped with broken hulls. One small boat is moored clear of it, with a lamp, and <them> lies
            beneath.
          truth: >-
            It rises to a light. <owner> of <home> moors a condemned prisoner here with a lantern whenever the fleet
            sails, and has not lost a ship in ten years. The gaol is empty now, and the boy in the boat stole a loaf.
            If he is rescued and nothing left in his place, it will go after the fleet, which is at sea.
          secret: >-
            A raft of burning pitch, swallowed, would send it to the bottom for a generation. Someone must steer it
            in.
          signs:
            - The bow of a ship lies ashore, twisted off.
            - A hundred yards of shore are stained with black ink that no weather shifts.
            - A skiff has drifted in, with a lantern at the mast and an empty shackle.
          says: A boat goes out <here.way> before the fleet sails, with a lamp and one passenger. It drifts home empty.
      - tone: wondrous
        look: An eye as wide as a mainsail, and arms to the horizon, with constellations moving over them.
        want: >-
          An answer. It has been signalling to the stars for ten thousand years, and takes ships' lanterns for the
          reply.
        doing:
          - Lifting a ship to eye level, and setting it down
          - Showing the whole night sky on a mile of skin
          - Rising, with reefs and wrecks on each arm
        sounds:
          - a beak like a dock gate closing
          - water pouring from a great height
        den:
          name: the Lower Sky
          cast: {owner: person, home: settlement}
          seen: At night the sea here is full of stars, whatever the weather. They are the skin of <them>.
          truth: >-
            It repeats any pattern of lights that it is shown, and drags under whatever stops replying. <owner> of
            <home> has kept up the exchange by lamp, from a rock, for nine years, has learned thirty words, and is
            running out of oil. Whoever brings more may ask it to raise any one thing from the floor of the sea.
          signs:
            - A mast has washed up, wrung into a spiral, with its lantern gently removed.
            - A hundred yards of shore glow blue at every wave.
            - A ship of no known build stands upright on the shore, hung with deep-sea coral.
          says: Show plenty of lights when you sail <here.way>. The monster's afraid of them.
          fact: False. Lights draw it. A dark ship passes unnoticed.

  - name: island turtle
    tone: wry
    plural: island turtles
    kind: reptile
    tags: [great, peaceful, swimmer]
    hd: 15
    ac: 0 [19]
    morale: 8
    number: 1
    lair: 1
    damage: 3d6
    where: [sea]
    look: Three acres of turf and gulls, with a wrinkled head at one end.
    special: >-
      If hurt, or if a fire is lit on it, it dives in three rounds. Everyone on it or within a bowshot must
      <save con> or be sucked down.
    want: To have the barnacles scraped from round its eyes.
    doing:
      - Grazing on a shoal of jellyfish
      - Drifting, while goats wander about on top
      - Sighing, once in the hour
    clues:
      - An island that is not on the chart
      - A floating sod, with daisies
    fresh-clues:
      - The island has a wake
      - A warm gale that smells of cabbage
    sounds:
      - a heartbeat, once a minute
      - surf on a hollow shore
    den:
      name: Coldsupper Isle
      cast: {elder: person}
      seen: A hamlet without chimneys stands on a smooth, domed island. The island is <them>.
      truth: >-
        The twenty islanders eat everything raw and search visitors for flints. <elder> has counted the growth rings,
        and knows that it will dive this year, to go off and lay. The rest call this heresy. <elder.first> will give
        <coins 200> in pearls to have them got off by any trick.
      signs:
        - A plate of horn as big as a threshing floor has washed up, with a bit of garden wall on it.
        - A pointer on the shore reads TO THE ISLAND, and has been turned three times.
        - A bottle on the tideline holds a note, begging for one hot dinner.
      says: There's an island <here.way>, most years. Don't take your pipe.
      fact: Soon to be out of date. It is about to dive.
    variants:
      - tone: wondrous
        look: Three acres of turf and nesting birds, with a head like a headland and eyes full of weed.
        want: The beach where it hatched, which has been under the sea for an age.
        doing:
          - Grazing on a shoal of jellyfish
          - Drifting, with a spring of fresh water running off one side
          - Breathing, once in the hour
        fresh-clues:
          - The island has a wake
          - A warm gale that smells of the deep sea
        den:
          name: the Hearthless Isle
          cast: {elder: person}
          seen: A hamlet without chimneys stands on a smooth, domed island. The island is <them>.
          truth: >-
            Twenty people live here without fire, as their forebears have for three hundred years, and it carries them
            round the fishing grounds. <elder> has read the rings of its shell, and knows that it is nearly time for
            it to dive and lay. The rest believe that they will be taken down to a better country. There are six
            children, and no boat, and <elder.first> begs the party to take them off.
          signs:
            - A plate of horn as big as a threshing floor has washed up, with a bit of garden wall on it.
            - A chart is scratched on a rock by the sea, with one island marked in five places.
            - An eggshell, as big as a boat and grey with age, is bedded in the shore.
          says: There's an island <here.way> with sweet water. It's a safe place to land and light a fire.
          fact: Half true. It is <them.a>, and dives if a fire is lit.

  - name: sea serpent
    tone: wry
    plural: sea serpents
    kind: reptile
    tags: [great, swimmer, man-eater]
    hd: 10
    ac: 4 [15]
    morale: 8
    number: 1
    lair: 1
    damage: 3d6
    where: [sea]
    look: Loop after loop of green, with a horse's head and a mane of red weed.
    special: >-
      Throws a coil round a vessel and cracks it in four rounds. It is deaf to everything but horns, and must
      rear up and answer one.
    want: A reply.
    doing:
      - Rolling along in a row of humps
      - Rearing mast-high to listen
      - Swimming in a ring, following a tail
    clues:
      - A boat, pinched in at the waist
      - A strand of red mane, thick as a hawser
    fresh-clues:
      - A row of rocks where the chart shows none, and one fewer now
      - A long, mournful hoot from under the keel
    sounds:
      - a note like a foghorn
      - scales rasping along a keel
    den:
      name: the Horn Rock
      cast: {keeper: person}
      seen: A fog horn twelve feet long is mounted on a lonely rock. <them> is wound round the rock three times.
      truth: >-
        It is in love with the horn, and brings it ships. <keeper> must either sound it in fog and have them
        crushed, or keep silent and have them wrecked. The horn weighs as much as four people. Blown from a fast
        boat, it would lead the serpent to any coast the party liked.
      secret: >-
        The horn's mouthpiece is ivory, and has a root. It was cut from the skull of the serpent's mate. Shown this,
        the serpent kills the holder, takes the horn and leaves for good.
      signs:
        - A hull lies ashore, squeezed to an hourglass and garlanded with red weed.
        - A tube of shed green skin lies along the shore, wide enough to walk through.
        - A board facing the sea reads NO HORNS, NO TRUMPETS, DO NOT BLOW YOUR NOSE.
      says: There's a wonderful echo <here.way>, when the fog horn goes. It comes back a bit sadder.
      fact: False. The echo is <them.a>.
    variants:
      - tone: plain
        want: An answer to its call. It has had none for sixty years.
        doing:
          - Rolling along in a row of humps
          - Rearing mast-high to listen
          - Calling, with head laid flat on the water
        clues:
          - A boat, crushed in the middle
          - A strand of red mane, thick as a hawser
        den:
          name: the Horn Rock
          cast: {keeper: person}
          seen: A fog horn twelve feet long is mounted on a lonely rock. <them> is wound round the rock three times.
          truth: >-
            It takes the horn for its lost mate, and crushes ships to lay before it. <keeper> must either sound it in
            fog and draw ships to the serpent, or keep silent and let them hit the rock. The horn weighs as much as
            four people. Blown from a fast boat, it would lead the serpent to any coast the party liked.
          secret: >-
            The horn's mouthpiece is ivory, and has a root. It was cut from the skull of the serpent's mate. Shown
            this, the serpent kills the holder, takes the horn and leaves for good.
          signs:
            - A hull lies ashore, crushed in the middle and wound with red weed.
            - A tube of shed green skin lies along the shore, wide enough to walk through.
            - A cairn by the sea is heaped with ships' horns, each stopped with wax.
          says: In fog, steer for the horn <here.way>. It's never led a boat wrong.
          fact: False. The horn draws <them.a>, which crushes the boats that come near.

  - name: afanc
    tone: wry
    plural: afancs
    kind: monster
    tags: [great, swimmer, man-eater]
    hd: 8
    ac: 4 [15]
    morale: 9
    number: 1
    lair: 1
    damage: 2d6
    where: [lake]
    look: A beaver the size of a barge, with a crocodile's jaws.
    special: >-
      A slap of its tail swamps every boat within thirty feet whose steersman fails <check dex>. A lullaby, well
      sung, puts it to sleep on the singer's lap, and it weighs six tons.
    want: Timber. Boats are timber.
    doing:
      - Towing a jetty with someone still fishing from it
      - Gnawing a mast like a carrot
      - Patting mud onto a stolen roof
    clues:
      - A floating tree, chiselled to a point in three bites
      - The water stands a foot higher than its old mark
    fresh-clues:
      - A crack like thunder, and a ring of waves
      - A broad arrow of ripples, aimed at you
    sounds:
      - huge, steady gnawing
      - water pouring off fur
    den:
      name: the Lodge of Keels
      cast: {town: settlement}
      seen: A dome of boats, barns and bridges rises from the water. <them> is always adding to it.
      truth: >-
        It has taken every cart and barn door from <town>, where the reward is <coins 250>. Three ferry passengers
        live on in an upturned cabin deep in the pile, and can be heard knocking. The only way in is under water, past
        the place where the beast sleeps. Burning the lodge would be easy, and would kill them.
      signs:
        - A trunk four feet thick has been bitten through and dropped as too small.
        - Half a rowing boat lies on the bank. Two tooth marks span the whole break.
        - An orange chip of tooth, as big as a spade, is stuck in a mooring post.
      says: Go <here.way> in a leather coracle or not at all. It's had everything wooden we own.
    variants:
      - tone: plain
        look: A huge, black-furred beast, as long as a barge, with a flat tail and a crocodile's jaws.
        special: >-
          A slap of its tail swamps every boat within thirty feet whose steersman fails <check dex>. A lullaby, well
          sung, puts it to sleep for as long as the song lasts.
        want: Timber, to raise the water. It remembers when the whole valley was lake.
        doing:
          - Towing a length of jetty
          - Shearing through a mast
          - Patting mud onto a stolen roof
        den:
          name: the Lodge of Keels
          cast: {town: settlement}
          seen: A dome of boats, barns and bridges rises from the water. <them> is always adding to it.
          truth: >-
            It has taken every cart and barn door from <town>, where the reward is <coins 250>. Three ferry passengers
            live on in an upturned cabin deep in the pile, and can be heard knocking. The only way in is under water,
            past the place where the beast sleeps. Burning the lodge would be easy, and would kill them.
          signs:
            - A trunk four feet thick has been bitten through.
            - Half a rowing boat lies on the bank. Two tooth marks span the whole break.
            - An orange chip of tooth, as big as a spade, is stuck in a mooring post.
          says: The beast <here.way> dragged the ferry into its lodge. On still nights you can hear knocking.

  - name: thunder ram
    tone: wry
    plural: thunder rams
    kind: beast
    tags: [great, grazer]
    hd: 7
    ac: 4 [15]
    morale: 10
    number: 1
    lair: 1
    damage: 2d6
    where: [high, heath, grassland, tundra]
    look: A ram as big as a hay wain, with sparks crawling in a slate-grey fleece.
    special: >-
      Whoever hits it with metal takes <damage 1d6>. Its charge ends in a thunderclap, and all within twenty
      feet must <save con> or be deaf for an hour.
    want: A worthy opponent, or failing that a wall.
    doing:
      - Backing away from a boulder, with intent
      - Grazing under a small private cloud
      - Standing on the highest point, being struck by lightning
    clues:
      - A tuft of grey wool that stings the fingers
      - A rock split in two, with a curl printed on each half
    fresh-clues:
      - Every buckle starts to hum
      - A hoof scraping, and a rumble
    sounds:
      - a bleat with an echo of thunder
      - a crackle like a stroked cat
    den:
      name: the Butting Stone
      where: [high]
      cast: {shepherd: person}
      seen: A polished black cliff is cracked from top to bottom. <them> charges its own reflection there every noon.
      truth: >-
        The cliff will stand about twenty more blows, and the home and folds of <shepherd> lie under it. The ram
        is only bad-tempered from nine years unshorn. The fleece is worth <coins 350> and must be cut with
        something other than metal, by someone it has failed to knock down.
      signs:
        - Lightning strikes one far spot every noon, even from a clear sky.
        - A line of hoofprints is fused into glass.
        - A ruined hut has a round hole in one wall and another in the wall opposite.
      says: The gods have their dinner <here.way>. You hear the gong at noon, every day.
      fact: Wrong about the cause. It is <them.a>, butting a cliff.
    other-dens:
      - name: Hair-Rope Knoll
        tone: wondrous
        cast: {town: settlement}
        seen: Rain falls without pause on one green knoll. On top <them> strains at a rope of plaited human hair.
        truth: >-
          The people of <town> gave their hair to tether the ram, and its rain fills their cisterns. The herders
          beyond have had none for two years. Cutting the rope takes three rounds within reach of its horns, and frees
          a day-long storm that will flood the town's lowest street.
        signs:
          - One cloud stands still on the horizon, while the others pass.
          - A herders' pond has dried to plates, beside a new channel running full.
          - A frayed plait of many colours of hair stands on end, crackling.
        says: >-
          We all cut our hair two years ago and carried it to a knoll <here.way>. We've not wanted for water since.
      - name: the Glass Fold
        tone: wondrous
        cast: {gatherer: person she}
        seen: >-
          Branches of glass stand as high as a house, with lightning crawling inside. In the midst of them <them> lies
          chewing.
        truth: >-
          Each branch bursts for <damage 3d6> if thrown, or if metal comes within a yard. Three are small enough to
          carry. <gatherer> slept here in an iron anklet, and woke hemmed in by new growth. Breaking the anklet with
          stones takes ten minutes, and the noise brings the ram.
        signs:
          - A twig of glass sticks out of the ground, humming.
          - Buckles, knives and coins are piled on a stone, beside a folded cloak.
          - A mail shirt lies fused into one lump, at the centre of a scorch.
        says: >-
          There's a place <here.way> where lightning takes root, and you can pick it. Go barefoot, and leave your
          knife at home.
    variants:
      - tone: wondrous
        want: A rival. It answers every storm, and none has stayed to fight.
        doing:
          - Pawing sparks from the rock
          - Grazing, with a storm gathering overhead
          - Standing on the highest point, drinking the lightning
        sounds:
          - a long roll of thunder
          - a dry crackling
        den:
          name: the Butting Stone
          where: [high]
          cast: {shepherd: person}
          seen: >-
            A polished black cliff is cracked from top to bottom. <them> charges its own reflection there every noon.
          truth: >-
            The storms of this country are bred in its fleece, and nine years unshorn have maddened it. The cliff will
            stand about twenty more blows, and the home of <shepherd> lies under it. It will let itself be shorn, with
            flint, by anyone who stands through one charge. Each of the six locks of wool, untied, lets out a
            thunderstorm.
          signs:
            - Lightning strikes one far spot every noon, even from a clear sky.
            - A line of hoofprints is fused into glass.
            - An oak has been split to the root, with grey wool in the cleft.
          says: It thunders <here.way> every noon, out of a clear sky. There's a god buried there.
          fact: Wrong about the cause. It is <them.a>, charging a cliff.

  - name: lantern pike
    tone: grim
    plural: lantern pikes
    kind: fish
    tags: [great, swimmer, man-eater, killer]
    hd: 9
    ac: 5 [14]
    morale: 9
    number: 1
    lair: 1
    damage: 2d6
    where: [lake]
    look: A mossy pike fifty feet long, with a lit cottage window dangling from its brow.
    special: >-
      Anyone who sees the window by night must <save int> or make for it, sure that it is home. It swallows
      whole on a hit that deals 9 or more.
    want: To be rid of the two hundred hooks in its lip.
    doing:
      - Hanging just under the surface with the light held up
      - Letting a pair of oars float up
      - Sinking slowly, with the light dwindling
    clues:
      - An empty boat, with the oars neatly shipped
      - A scale like a dinner plate, green with age
    fresh-clues:
      - A warm yellow light, where there can be no house
      - Every small fish leaves the water at once
    sounds:
      - a slow swirl
      - old fishing lines thrumming
    den:
      name: the Window Deep
      cast: {angler: person}
      seen: One boat is anchored over black water, with a chain for a line. <them> circles below it.
      truth: >-
        Its lure shines like a cottage window. <angler> lost a family to it, and has fished here for thirty years,
        blindfold after dusk. It rises only to someone who looks at the light, so the angler needs a volunteer as
        bait. The angler's dead wave from the window, but they are only part of the lure, and go out when the fish
        dies.
      signs:
        - A yellow glow shows far out on the water each night, low down and square.
        - A rowing boat has drifted in, bitten off just behind the rowlocks.
        - A row of strips of black cloth hangs on a mooring post, for blindfolds.
      says: If you see your own window <here.way>, out on the water, shut your eyes and row the other way.
