rulers:
  - id: hanged-friend-hoarding
    tone: grim
    job: reeve
    text: <them> hanged a friend for hoarding in a famine, and has eaten alone ever since. Pays <coins 30> to outsiders who will carry food to the orphans without saying who sent it.
    needs: [small]
  - id: nineteen-inherited-title
    tone: wry
    job: elder
    text: <them> is nineteen, and inherited the title with its false beard. Wants to be taught to fight, in secret, and offers a house for the season.
    needs: [small]
  - id: impounds-anything-strays
    tone: wry
    job: hayward
    text: <them> impounds anything that strays, including guests, at <price 5> a head. Waives it for those who bring news of <lair>.
    needs: [small]
    cast: {lair: lair}
  - id: governs-lord-died
    tone: wry
    job: bailiff
    text: <them> governs for a lord who died years ago, and forges his letters. Will pay <coins 100> to a stranger who can impersonate him for one dinner.
    needs: [small]
  - id: may-decide-nothing
    tone: wry
    job: speaker
    text: <them> may decide nothing until every adult has spoken, so hires strangers for anything urgent. Pays <coins 20> a day, and will publicly deplore the result.
    needs: [small]
  - id: owns-suit-armour
    tone: wry
    job: squire
    text: <them> owns one suit of armour and wears it for all business. Longs to be asked on an expedition, would pay <coins 80> for the honour, and faints at blood.
    needs: [small]
  - id: goes-down-well
    tone: wondrous
    job: well-warden
    text: <them> goes down the well each new moon to feed the thing that keeps it sweet, a blind white eel. Is getting too old for the rope, and offers <coins 40> to a deputy.
    needs: [small]
    never: [wet]
  - id: named-everyone-still
    tone: wry
    job: godparent
    text: <them> named everyone here and still addresses them as infants. Gives free beds to adventurers who promise to turn away any local child asking to join them.
    needs: [small]
  - id: reported-same-quiet
    tone: wry
    job: constable
    text: <them> has reported the same quiet week for twelve years, to a capital that never replies. Pays <coins 25> a time to have bodies, monsters and heroes moved over the boundary.
    needs: [small]
  - id: feasts-comers-nearly
    tone: plain
    job: thane
    text: <them> feasts all comers and is nearly ruined by it. Expects a gift in return, and will arm six cousins for anyone whose gift exceeds <price 200>.
    needs: [small]
  - id: drew-black-bean
    tone: wry
    job: lot-holder
    text: <them> drew the black bean and must rule until somebody else does. Anyone who stays a month must draw, so strangers are offered <coins 50> to stop on.
    needs: [small]
  - id: rules-because-everyone
    tone: grim
    job: miller
    text: <them> rules because everyone is in debt for flour. Will forgive a family's whole account, and lend its strongest child, for a true map of <dungeon>, <dungeon.way>.
    needs: [small]
    cast: {dungeon: dungeon}
  - id: came-sack-place
    tone: wry
    job: captain
    text: <them> came to sack the place, and stayed to fix the drains. Fears old comrades will hear of it, and pays <coins 60> to have dreadful rumours spread in <other>.
    needs: [small]
    cast: {other: settlement}
  - id: renews-boundary-stones
    tone: grim
    job: bound-keeper
    text: <them> renews the boundary stones each month with a cut thumb, believing that this alone keeps plague away. Is growing pale, and pays <coins 10> to each stranger who will give blood instead.
    needs: [small]
  - id: keeps-packed-cart
    tone: wry
    job: steward
    text: <them> keeps a packed cart by the door and drills everyone in running away. Pays <coins 15> for each honest report of what is within a day's walk.
    needs: [small]
  - id: brought-thirty-new
    tone: grim
    job: patron
    text: <them> brought thirty new settlers here and has buried twelve, and lies awake over it. Offers <coins 10> a head for newcomers, and tells each of them the truth first.
    needs: [small]
  - id: opened-gates-besieger
    tone: grim
    job: mayor
    text: <them> opened the gates to a besieger, saved every life, and is spat at for it. Has had three threats this month, from a dead captain's son, and pays <coins 150> to have them end without blood.
    needs: [large]
  - id: holds-court-horseback
    tone: plain
    job: margrave
    text: <them> holds court on horseback, and has not slept two nights in one place since a son was killed. Will give a warhorse for the head of <beast>, <beast.way>.
    needs: [large]
    cast: {beast: great-lair}
  - id: taxes-treasure-tenth
    tone: wry
    job: chancellor
    text: <them> taxes treasure at a tenth, but exempts anything given to the civic museum. Donors of <price 500> or more cannot be arrested before noon.
    needs: [large]
  - id: rules-heir-now
    tone: wry
    job: regent
    text: <them> rules for an heir who is now thirty-six and still kept at lessons. Pays <coins 200> for a new tutor, preferably one who takes pupils somewhere dangerous.
    needs: [large]
  - id: licenses-adventurers-sincerely
    tone: plain
    job: provost
    text: <them> keeps a book of all who go into the wilds, and mourns those who stay there. For <price 10> a party gets one rescue attempt, sent ten days after the day that it names.
    needs: [large]
  - id: posted-disgrace-needs
    tone: wry
    job: governor
    text: <them> was posted here in disgrace and needs a triumph to get home. Pays <coins 300> for sole credit for any famous deed, and supplies the ballad.
    needs: [large]
  - id: recognises-work-done
    tone: wry
    job: guildmaster
    text: <them> recognises no work done without an apprenticeship, monster-killing included. Sells masterships at <price 100>, and sends masters every paying job first.
    needs: [large]
  - id: sentences-ell-knotted
    tone: grim
    job: high judge
    text: <them> has more prisoners than bread. Releases any prisoner to a party bound for <dungeon> against <price 50> bail.
    needs: [large]
    cast: {dungeon: dungeon}
  - id: stores-ten-year
    tone: wry
    job: castellan
    text: <them> has stores for a ten-year siege and serves the oldest first. Pays <coins 150> to anyone who can break into the keep and explain how.
    needs: [large]
  - id: sells-pardons-advance
    tone: wry
    job: prelate
    text: <them> sells pardons in advance, at <price 50> a sin, and the courts honour them. Wants back a blank one, signed, which is now somewhere in <other>.
    needs: [large]
    cast: {other: settlement}
  - id: alone-knows-vault
    tone: wry
    job: treasurer
    text: <them> alone knows that the vault is empty. Offers adventurers free, guarded storage for their treasure, and a tenth in interest, paid from the next party's deposit.
    needs: [large]
  - id: child-held-hostage
    tone: grim
    job: consul
    text: <them> has a child held hostage by a foreign prince, and reads every letter standing up. Must send <price 2000> a year, and lends soldiers' gear to any party that will pay a fifth of its finds.
    needs: [large]
  - id: lost-army-once
    tone: plain
    job: marshal
    text: <them> lost an army once, and will not lead another. Lends outsiders arms, mules and excellent advice, against a fifth of what they find.
    needs: [large]
  - id: must-outdo-everything
    tone: wry
    job: burgomaster
    text: <them> must outdo <other.ruler> of <other> in everything. Pays <coins 250> for any live monster bigger than whatever they have there.
    needs: [large]
    cast: {other: settlement}
  - id: survived-poisonings-eats
    tone: wry
    job: viceroy
    text: <them> has survived five poisonings and eats only what travellers have in their packs. Pays <coins 20> for a stale ration, and talks freely over it.
    needs: [large]
  - id: walks-bounds-nightly
    tone: plain
    job: warden
    text: <them> walks the bounds nightly and knows every dog by name. Asks armed strangers to stand one night's watch, and afterwards takes their word against anyone's.
  - id: stone-deaf-rules
    tone: wry
    job: magistrate
    never: [hamlet]
    text: <them> is stone deaf, and rules on the look of the parties, whom the clerk coaches at <price 10>. Anyone bringing a cure gets a year's immunity from the law.
  - id: stroke-speaks-only
    tone: plain
    job: abbot
    text: <them> has had a stroke, and speaks only with great labour. Wants a runaway novice, who always understood, fetched from <other>, for <coins 80>.
    cast: {other: settlement}
  - id: retired-adventurer-most
    tone: wry
    job: protector
    text: <them> is a retired adventurer with one of most things. Lends <coins 100> to any party with a sensible plan, and tears up the others aloud.
  - id: refers-question-sacred
    tone: wry
    job: augur
    text: <them> refers every question to a sacred hen, and is skilled at placing the corn. The hen is dying. A discreet, exact replacement is worth <coins 70>.
  - id: everything-counted-posts
    tone: wry
    job: prefect
    never: [hamlet]
    text: <them> has everything counted, and posts the totals daily. Pays <coins 40> for an exact census of <lair>, and docks it for estimates.
    cast: {lair: lair}
  - id: takes-orders-dead
    tone: wry
    job: seneschal
    text: <them> takes orders from a dead predecessor, whose skull sits on the desk and is usually right. It wants to see <mark>; bearers get <coins 60>.
    cast: {mark: landmark}
  - id: holds-office-until
    tone: wry
    job: chief
    text: <them> holds office until beaten at wrestling, and is sixty and tired. Will pay a stranger <coins 90> to injure, slightly, the fool who is likely to win next.
  - id: once-hanged-wrong
    tone: plain
    job: justice
    text: <them> once hanged the wrong man, and is sick before every sentence. Privately pays <coins 50> to have any doubtful case looked into by strangers.
  - id: once-let-weeping
    tone: grim
    job: keeper
    text: <them> once let in a weeping stranger after dark, and lost nine people by it. Night arrivals must now grip cold iron and say their mothers' names.
  - id: sent-negotiate-last
    tone: wry
    job: envoy
    text: <them> was sent to negotiate with the last ruler, found none, and stayed. Needs letters taken to <faction.leader> at <faction.seat>, and pays <coins 50> for each reply.
    cast: {faction: faction}
  - id: died-last-winter
    tone: grim
    job: councillor
    text: <them> died last winter, and has gone on working because nobody else will. Sits far from the fire, and has begun to forget faces. Wants a successor found and taught, and offers <coins 100> and the house.
  - id: took-charge-during
    tone: wry
    job: physician
    text: <them> took charge during a plague and has not declared it over. Visitors are stripped, smoked and inspected. Pays <coins 30> for any venomous creature, bottled.
  - id: led-revolt-against
    tone: plain
    job: tribune
    text: <them> led the revolt against the old lord and now lives in his stable. Pays <coins 120> to anyone who will go through the house first. It has three crossbow traps, each <damage 1d6>.
  - id: requires-bargain-sung
    tone: wry
    job: arbiter
    text: <them> requires every bargain to be sung before witnesses, and enforces whatever they remember. Pays <coins 25> for a new tune, since all the old ones are taken.
  - id: claims-everything-tide
    tone: wry
    job: harbourmaster
    text: <them> claims everything that the tide touches, and has been seen helping it with a bucket. Lends a boat to anyone who will split their salvage evenly.
    needs: [coast]
  - id: tends-common-fuel
    tone: plain
    job: fire-keeper
    text: <them> tends the common fuel stack, and punishes by withholding from it. Guests owe an armful of fuel a night, and may be sent out for it in any weather.
    climates: [cold]
  - id: shares-cistern-cupful
    tone: plain
    job: water-judge
    text: <them> shares out the cistern by the cupful and drinks last, in public. Offers <coins 300> and a daily jar for life to the finder of a new spring.
    climates: [arid]
    never: [river, shore, wet, oasis]
  - id: rules-long-rains
    tone: grim
    job: rain-caller
    text: <them> rules for as long as the rains come on time, and is drowned if they fail. Keeps <coins 150> ready for an escort out, at an hour's notice.
    climates: [tropical]
  - id: works-strip-like
    tone: plain
    job: reeve
    text: <them> works a strip like anyone else, and hears complaints at the end of the furrow. Lends a guide and a mule to whoever will find out how near <lair> have come.
    needs: [small]
    cast: {lair: lair}
  - id: chosen-being-owed
    tone: plain
    job: alderman
    text: <them> was chosen for being owed nothing by either of the two great families, and has no friends in either. Needs outsiders for every arrest, and repays them with the run of the armoury.
    needs: [large]
  - id: held-off-years
    tone: plain
    job: warden
    text: <them> has held off <faction> for six years by courtesy and delay. Wants to know what they will try next, and will shelter anyone who finds out.
    cast: {faction: faction}
  - id: new-young-honest
    tone: plain
    job: steward
    text: <them> is new, young and honest, and the old steward's friends have hidden the keys. Offers a house to anyone who will stand behind the chair for a week, armed.
  - id: remembers-flood-fire
    tone: plain
    job: elder
    text: <them> remembers every flood, fire and fever for seventy years, and what was done about each. Will talk all night to anyone who brings fresh news of <other>.
    cast: {other: settlement}
  - id: knows-grain-feed
    tone: grim
    job: granary-keeper
    text: <them> knows that the grain will feed four in five until harvest, and has drawn up the list. Will tear it up for anyone who brings ten mule-loads from <other>.
    cast: {other: settlement}
  - id: keeps-peace-telling
    tone: grim
    job: headborough
    text: <them> keeps the peace with <lair> by telling them when strangers leave, and by which path. Is kind to guests, and cannot meet their eyes.
    cast: {lair: lair talks}
  - id: leprosy-rules-behind
    tone: grim
    job: castellan
    text: <them> has leprosy, and rules from behind a curtain. Once it is known, two cousins will fight over the place street by street. Needs a third heir fetched quietly from <other>.
    needs: [large]
    cast: {other: settlement}
  - id: takes-finger-first
    tone: grim
    job: bailiff
    text: <them> takes one finger for a first theft, and has a child with nine. Wants someone to say that it was just. Grants any reasonable favour to whoever dares say otherwise.
  - id: hired-defend-place
    tone: grim
    job: captain
    text: <them> was hired to defend the place, and has never been paid or left. Thirty soldiers eat first. Would march them away for <price 600>, or for a richer prospect, and then nothing would guard the wall.
  - id: eaten-bread-off
    tone: grim
    job: sin-eater
    text: <them> has eaten bread off every corpse for thirty years, and rules by knowing what was in it. Is nearly full. Will tell any one dead person's secret to whoever takes a mouthful.
  - id: child-spring-ancient
    tone: wondrous
    job: year-keeper
    text: <them> is a child each spring and ancient by midwinter, and has governed so for three centuries. Grants anything bold at seed time and nothing after harvest. Longs to hear what one face for a lifetime is like.
  - id: carries-question-boulder
    tone: wondrous
    job: speaker
    text: <them> carries every question to a boulder in the square, and lies with an ear against it. Answers take a month and have never been wrong. A stranger who has done the place a service may add one question.
  - id: married-west-wind
    tone: wondrous
    job: consort
    text: <them> is married to the west wind, as every ruler here has been, and sleeps in a roofless room. Can ask it for one day's fair weather, or one day's storm, on behalf of a friend.
  - id: holds-office-while
    tone: wondrous
    job: lamp-bearer
    text: <them> holds office while a lamp lit by <age> stays alight, and has not put it down in nineteen years. Would give a great deal for one night's sleep, and someone fit to hold it.
    cast: {age: age}
  - id: rules-sovereign-lies
    tone: wondrous
    job: regent
    text: <them> rules for a sovereign who lies asleep in the hall, under a quilt of moss. Reports to the sleeper nightly. Last week it murmured the name of <dungeon>, and someone must go and see why.
    cast: {dungeon: dungeon}
  - id: chosen-swarm-settled
    tone: wondrous
    job: hive-warden
    text: <them> was chosen when the swarm settled, and wears it still, like a mantle. Knows all that happens where flowers grow, for a hex around, and will trade it for seeds from far away.
    never: [cold]
  - id: memories-thirty-former
    tone: wondrous
    job: rememberer
    text: <them> has the memories of all thirty former rulers, passed on in a cup. One of them hid <loot> at <mark>, and is ashamed. Whoever fetches it may keep it, so that he will be quiet.
    cast: {loot: valuable, mark: landmark}
    promises: {mark: "Buried at its foot, in a rotten ruler's cloak, is <loot>."}
  - id: raised-spared-place
    tone: wondrous
    job: fosterling
    text: <them> was raised by <beast>, which has spared the place ever since. Will teach the call that it answers to, but only to those who swear to do it no harm.
    cast: {beast: great-lair}
  - id: governs-chart-household
    tone: wondrous
    job: star-reader
    text: <them> governs by a chart on which each household has its star. A new one has appeared for each of the party, close together, and a house has been swept ready.
  - id: given-giants-eye
    tone: wondrous
    job: judge
    text: <them> was given a giant's eye in place of a lost one, and sees everyone as they will be in fifty years. Is gentle with some for no clear reason. Will tell any guest what it shows, once.
  - id: won-place-law
    tone: plain
    job: thane
    text: <them> won the place at law from an uncle, who has gone to <faction> for swords. Will stand surety for the party anywhere, if they will be seen at the hall door on rent day.
    cast: {faction: faction}
  - id: came-pedlar-doubled
    tone: plain
    job: provost
    text: <them> came as a pedlar, and has doubled the market in ten years. Wants the way to <other> made safe, and will give those who do it first choice of every cargo.
    cast: {other: settlement}
    never: [islet]
  - id: guards-door-stands
    tone: wondrous
    job: threshold-keeper
    text: <them> guards a door that stands by itself in the hall, and opens it once a year to let the spring in. This year something knocked early. Wants armed witnesses at the next opening.
  - id: drowned-child-sent
    tone: wondrous
    job: rain-tongue
    text: <them> drowned as a child and was sent back with a message, which has not yet come to mind. Water leans towards the chair. Asks every traveller to name the rivers that they have crossed, hoping to be reminded.
