# The kinds of building, in the order that they are numbered.
trades:
  - id: inn
    tone: plain
    job: innkeeper
    loot: The week's takings, <coins 2d6*5>, under the keeper's mattress.
    night: <keeper.first>, a servant by the hearth, and 1d6 guests.
    form: inn
    stands: street
    offer: A bed and supper <price 1>, a room that locks <price 3>, a round for the house <price 5>.
    hosts: [hirelings, job, thread, faction, spending]
    words: [feast, ballad, drink, ale, inn, wager, dice]
  - id: temple
    tone: plain
    name: the temple
    job: priest
    loot: Offerings worth <coins 3d6*10>, on the altar.
    night: <keeper.first>, who rises twice to pray.
    never: [hamlet]
    form: temple
    stands: centre
    always: [village, town, city]
    home: true
    offer: >-
      Healing of 1d6+1 <term hp> <price 20>, three times a day in all. Poison or disease cured <price 150>,
      a curse lifted <price 300>, a burial <price 10>.
    words: [tomb, shrine, priest, prayer, funeral, bell, orphan, poor, relic, pilgrim, candle]
  - id: smith
    tone: plain
    name: the smithy
    job: smith
    loot: Any 1d6 of the arms for sale, and <coins 2d6*5> in a quenching pot.
    night: <keeper.first> (a ruffian), and an apprentice by the forge.
    form: forge
    stands: street
    always: [village, town, city]
    home: true
    offer: Arms mended overnight for a tenth of their price, and bought at half.
    words: [smith, forge, anvil, blade, armour]
  - id: shop
    tone: plain
    name: the shop
    job: shopkeeper
    loot: Whatever is for sale, and <coins 3d6*5> in the till.
    night: <keeper.first> overhead, and a dog in the shop.
    form: shop
    stands: centre
    always: [village, town, city]
    home: true
    hosts: [product]
  - id: food
    tone: plain
    name: the cookshop
    job: cook
    never: [hamlet]
    form: shop
    stands: street
    always: [town, city]
    home: true
    offer: A week's provisions for one <price 5>.
    hosts: [thread]
    words: [bread, loaf, oven]
  - id: stable
    tone: plain
    name: the stables
    job: stablekeeper
    loot: 1d4 mounts, all branded.
    night: A groom in the hayloft, and a dog.
    never: [hamlet]
    form: yard
    stands: gate
    always: [town, city]
    home: true
    offer: A pack beast <price 30>, a mount <price 75>, a cart <price 100>, a week's stabling <price 2>.
    words: [mule, horse, stable, hound, caravan]
  - id: boatyard
    tone: plain
    name: the boatyard
    job: boatbuilder
    form: wharf
    stands: waterside
    where: [river, coast, shore]
    always: [town, city]
    home: true
    offer: A boat for six <price 120>, or <price 3> a day. With someone to steer it, <price 5> a day.
    words: [boat, ship, ferry, barge]
  - id: buyer
    tone: plain
    name: the pawnshop
    job: dealer
    loot: <coins 6d6*10>, in a locked chest.
    night: <keeper.first>, and a ruffian who sleeps on the chest.
    needs: [large]
    form: shop
    stands: lane
    always: [town, city]
    home: true
    offer: Buys treasure at its worth, up to <coins 1000> a week, and what is known to be stolen at a third.
  - id: sage
    tone: plain
    name: the sage's house
    job: sage
    loot: Rare books, worth <coins 2d6*10>.
    night: <keeper.first>, reading until dawn.
    needs: [large]
    form: tower
    stands: edge
    always: [town, city]
    home: true
    offer: Tells what a magic thing does, overnight, for <price 50>. Reads a dead script for <price 10>.
    words: [scholar, book, library]
  - id: watch
    tone: plain
    name: the watch house
    job: sergeant
    offer: A theft or killing looked into, <price 5>.
    needs: [large]
    form: gatehouse
    stands: gate
    always: [town, city]
    home: true
    hosts: [job]
    words: [watchman, gaol, prisoner, militia]
  - id: seat
    tone: plain
    name: the hall
    offer: A hearing in 1d4 days, or today for <price 3>.
    form: manor
    stands: centre
    loot: The public chest, with <coins 5d6*10>.
    night: <keeper.first>, 1d4 servants, and a watchman at the door.
    hosts: [trouble, job, spending]
  - {id: shrine, tone: plain, job: shrine keeper, form: shrine, stands: edge, words: [shrine, pilgrim]}
  - {id: market, tone: plain, job: market warden, form: stall, stands: centre, never: [hamlet], hosts: [product, faction, thread], words: [market, stall]}
  - {id: tavern, tone: plain, job: landlord, form: house, stands: lane, never: [hamlet], offer: A night's drinking <price 1>., hosts: [hirelings, faction, thread]}
  - {id: mill, tone: plain, job: miller, form: mill, stands: waterside, words: [mill, miller, flour]}
  - {id: healer, tone: plain, job: herbalist, form: house, stands: edge, words: [fever, physician]}
  - {id: brewery, tone: plain, job: brewer, form: barn, stands: lane, words: [brewer, brewery]}
  - {id: workshop, tone: plain, job: carpenter, form: shop, stands: lane}
  - {id: clothier, tone: plain, job: weaver, form: shop, stands: street}
  - {id: tannery, tone: plain, job: tanner, form: yard, stands: edge}
  - {id: pottery, tone: plain, job: potter, form: yard, stands: edge}
  - {id: chandler, tone: plain, job: chandler, form: shop, stands: lane}
  - {id: bowyer, tone: plain, job: bowyer, form: shop, stands: lane}
  - {id: kennel, tone: plain, job: dog breeder, form: yard, stands: outside, words: [hound, dog]}
  - {id: farm, tone: plain, job: farmer, form: barn, stands: outside, never: [city], words: [farm, barn]}
  - {id: granary, tone: plain, job: storekeeper, form: barn, stands: lane, words: [granary, grain]}
  - {id: well, tone: plain, job: well-keeper, form: shrine, stands: centre}
  - {id: burial-ground, tone: plain, job: sexton, form: yard, stands: edge, words: [grave, tomb, graveyard]}
  - {id: fishery, tone: plain, job: fisher, form: wharf, stands: waterside, where: [river, coast, shore], words: [fish, net]}
  - {id: carrier, tone: plain, job: carrier, form: yard, stands: gate, never: [hamlet], words: [carrier, carter]}
  - {id: lookout, tone: plain, job: watcher, form: tower, stands: edge, words: [beacon]}
  - {id: baths, tone: plain, job: bath-keeper, form: hall, stands: lane, never: [hamlet]}
  - {id: school, tone: plain, job: schoolteacher, form: hall, stands: lane, never: [hamlet], words: [school]}
  - {id: hospice, tone: plain, job: nurse, form: hall, stands: edge, never: [hamlet], words: [hospital, almshouse]}
  - {id: playhouse, tone: plain, job: actor, form: hall, stands: street, needs: [large], words: [theatre, actor]}
  - {id: guildhall, tone: plain, job: guild warden, form: hall, stands: centre, needs: [large], words: [guild]}
  - {id: bank, tone: plain, job: moneylender, form: hall, stands: street, needs: [large], words: [loan]}
  - {id: scribe, tone: plain, job: scribe, form: shop, stands: lane, needs: [large]}
  - {id: gaol, tone: plain, job: gaoler, form: keep, stands: edge, needs: [large], words: [gaol, prisoner]}
  - {id: den, tone: plain, job: fence, form: house, stands: lane, public: false, needs: [large]}
  - {id: house, tone: plain, name: the house, public: false}
  - id: headquarters
    tone: plain
    name: the house of <owner>
    form: hall
    stands: street
    public: false
    loot: The common purse, <coins 4d6*10>, and letters that tell their next step.
    night: Their leader, and 1d6 of them (ruffians), one awake.

# Figures for anyone in a settlement. `at` are the kinds of building that print them.
townsfolk:
  - {id: townsperson, tone: plain, name: townsperson, hd: 1, dv: 0, morale: 5, special: Any keeper or resident. Shouts for help before fighting.}
  - id: watchman
    tone: plain
    name: watchman
    hd: 1
    dv: 2
    morale: 8
    special: Staff, lantern and whistle. One who is hit by two watchmen in a round must <save str> or be pinned.
    at: [watch, gaol]
  - {id: sergeant, tone: plain, name: sergeant, hd: 3, dv: 4, morale: 9, special: Offers one chance to come quietly., at: [watch]}
  - id: ruffian
    tone: plain
    name: ruffian
    hd: 2
    dv: 0
    morale: 7
    special: Any brawler or hired guard. Fists and stools stun for an hour instead of killing, until someone draws a blade.
  - {id: cutpurse, tone: plain, name: cutpurse, hd: 1, dv: 2, morale: 5, special: "Takes 2d6 coins or one small thing unless the mark can <save dex>, and runs.", at: [den]}
  - {id: dog, tone: plain, name: dog, hd: 1, dv: 2, morale: 8, special: Barks for a round before it bites. Meat quiets it for a turn., at: [kennel]}
