inns:
  - name: the Second Best Bed
    tone: wry
    text: The best is kept for a king who once said he might come. For <price 10> the maid looks away.
  - name: the Hanged Cook
    tone: wry
    text: The food is much improved. A bowl of the pepper stew, at <price 2>, gives <term advantage> against cold until morning.
  - id: the-three-left-boots
    tone: grim
    name: the Unclaimed Pack
    text: Unclaimed gear of guests who never came back hangs from the rafters. Any tool goes for half price, with its owner's story.
  - name: the Lantern Left Burning
    tone: wondrous
    text: A lamp is hung in the yard for each guest who goes underground, at <price 2>. It goes out when they die, and burns blue while they are held captive.
  - name: the Sleeping Partner
    tone: wry
    text: One owner has been asleep by the fire for six years. For <price 3> you may whisper a question; he mutters true answers about locals.
  - name: the Barred Shutter
    tone: grim
    text: Its keeper lost a family to night raiders, and has built in iron. Nothing has ever got into the back room, which costs <price 6> and has no window.
  - name: the Last Word
    tone: plain
    text: Guests may lodge a will and a letter for <price 2>. The house delivers both if they are a month overdue.
  - name: the Wrong Lion
    tone: wry
    text: The sign was painted from a description. Anyone bringing an accurate drawing of a monster gets a week's board.
  - name: the Ladder and Lantern
    tone: plain
    text: Bedrooms are lofts with trapdoors that bolt from above. For <price 2> the potboy forgets that you are in one.
  - name: the Fourth Wife
    tone: wry
    text: Run by the first three, who hear everything. For news from elsewhere, they will say whether any one local rumour is true.
  - name: the Perpetual Pot
    tone: wry
    text: The stew has simmered for ninety years. Add something never tried before and you eat free; on a 1 in 6, all who eat lose the next morning.
  - name: the Bishop's Elbow
    tone: wry
    text: The taproom bends, and a whisper in one corner is heard clearly in the other. The listening table costs <price 5>.
  - name: the Dropped Gauntlet
    tone: wry
    text: Quarrels are settled in a chalk ring with wet towels. The house pays <coins 20> to anyone who outlasts the laundress.
  - name: the Quiet Woodworm
    tone: wry
    text: Everything creaks, so nobody can approach a bedroom unheard. Hunted people pay <price 3> a night and sleep wonderfully.
  - id: the-moon-in-a-bucket
    tone: plain
    name: the Deep Well
    text: Built round a well, in which the beer is cooled. A ledge twenty feet down is let as a hiding place, at <price 10>.
    never: [wet]
  - name: the Bear and Bailiff
    tone: wry
    text: Debts cannot be collected on the premises. Some guests have not been outside for years, and pay <coins 2> for errands.
  - name: the Twelve Spoons
    tone: wry
    text: There are eleven. Every departing guest is searched, and the finder of the twelfth drinks free for life. It is in the gutter, in a crow's nest.
  - name: the Mapmaker's Arms
    tone: plain
    text: Travellers have carved the district into the long table. A round, at <price 5>, gets the way to <mark> traced out.
    cast: {mark: landmark}
  - name: the Patient Vulture
    tone: wry
    text: The landlord buys shares in expeditions, paying <coins 30> now against a tenth of the haul, or the boots.
  - name: the Boiled Owl
    tone: wry
    text: Its morning cure, <price 3>, ends any drunkenness or drugged sleep at once. It keeps for a week in a stout bottle.
  - name: the Ninth Stair
    tone: grim
    text: A pedlar was murdered on it. Anyone who has killed a guest or a host cannot lift a foot past that step, so the upstairs beds, at <price 4>, are always wanted.
  - name: the Empty Saddle
    tone: grim
    text: A horse comes home here whenever its rider dies. It has been sold seven times, and is yours for <price 15>.
  - name: the Two Fires
    tone: plain
    text: One hearth is for those who want company and one for those who want work. Sitting at the second brings a night's guard duty, at <price 5>.
  - name: the Surgeon's Rest
    tone: grim
    text: The tables have straps and gutters. The landlord still sets bones for <price 5>.
  - name: the Liar's Chair
    tone: wry
    text: Whoever sits in it must tell a tale. If the room wrongly votes it false, the teller takes the jar of <coins 3d6+10>.
  - name: the Crooked Candle
    tone: plain
    text: Rooms are let by the inch of candle. The house's own dips, <price 2> each, stay alight in any wind.
  - name: the Magpie's Share
    tone: wry
    text: A tame magpie robs the guests. Its hoard is auctioned weekly, and <price 5> usually buys a ring or buckle worth twice that.
  - name: the Turned Coat
    tone: wry
    text: It has a loyal portrait for every possible conqueror, and a chest of their uniforms, hired out at <price 10> a day.
  - name: the Seven Sleepers
    tone: wry
    text: There is one bed, twenty feet wide. The wall side costs <price 2>; the middle is free, and brings one local rumour a night.
  - id: the-dogs-opinion
    tone: plain
    name: the Grey Hound
    text: An old hound sniffs each arrival. It growls at the cursed, the undead and shape-changers.
  - name: the Long Wait
    tone: grim
    text: Wives and husbands of lost delvers lodge here, by the window. They pay <coins 10> for any ring, buckle or boot brought up from below that one of them knows.
  - name: the Cheerful Mourner
    tone: wry
    text: There is a wake every night, with or without a death. Guests willing to be the corpse drink free and hear frank opinions.
  - name: the Iron Loaf
    tone: wry
    text: Its twice-baked bread, <price 1>, keeps for ten years and will wedge a door as well as any spike.
  - id: the-pigeon-post
    tone: plain
    name: the Dovecote
    text: For <price 5> a bird takes twenty words to <other>. The answer comes within two days.
    cast: {other: settlement}
  - name: the Black Glass
    tone: wondrous
    text: A mirror over the hearth shows the room as it was a day ago. For <price 5> the cloth comes off, and you may see who sat with whom.
  - name: the Hermit's Return
    tone: wry
    text: Talking is forbidden in the back room, where deals are chalked on slates. The potboy sells unwiped ones at <price 2>.
  - name: the Borrowed Crown
    tone: wry
    text: Each night's biggest spender reigns until dawn, and may give one order to anybody present. About <price 25> usually does it.
  - id: the-eel-and-slipper
    tone: plain
    name: the Copper
    text: Hot baths cost <price 2>, with clothes boiled meanwhile. Afterwards no beast can follow the bather's old trail.
  - name: the Regular Guest
    tone: wry
    text: A ghost checks in at midnight and complains about the room. Sharing with him is free, and he can give the way to any ruin within two days' walk.
  - name: the Stuffed Knight
    tone: wry
    text: The armour by the door has a slot in its visor. Notes posted with <price 5> reach the local thieves by morning.
  - name: the Blind Fiddler
    tone: wry
    text: He is neither, but people talk freely in front of him. A request and <price 4> gets the news of any guest, set to music.
  - id: the-wolf-at-the-door
    tone: plain
    name: the Lame Wolf
    text: A lame wolf has slept in the porch for nine years. When it gets up and goes indoors, something dangerous is within a mile.
  - name: the Short Measure
    tone: wry
    text: Built by halflings, with ceilings to match. Anyone taller fights at <attack -2> indoors, which keeps things peaceful.
  - name: the Pilgrim's Blister
    tone: wry
    text: Boots left outside the door are resoled by morning for <price 2>. The cobbler can tell where any boot has been.
  - id: the-spare-room
    tone: wondrous
    name: the Tenth Door
    text: It has nine bedrooms by day and ten by night. Things left in the tenth are perfectly safe until the next sunset.
  - name: the Third Watch
    tone: grim
    text: Old soldiers who cannot sleep sit up here all night. For <price 3> and a civil hearing, one will guard a door until dawn, and cannot be bribed.
  - name: the Carrier's Rest
    tone: plain
    text: It is plain, dry and honest. Goods left in the locked loft, at <price 1> a week, are still there years later, and are sent to the next of kin after seven.
  - name: the Front Parlour
    tone: wry
    text: It is somebody's kitchen, with a sign. Guests share with the grandmother, who can tell which local rumours are false, and will for a dram.
    needs: [small]
  - name: the Cow Downstairs
    tone: wry
    text: Beds are over the byre, and warm. The cow kicks the wall whenever a stranger comes within fifty yards.
    needs: [small]
  - name: the Grand Imperial
    tone: wry
    text: Sixty rooms, six in use, and a doorman in a general's coat. Giving it as your address, <price 10> a night, opens official doors.
    needs: [large]
  - name: the Understairs
    tone: plain
    text: Servants drink here on their night off. A round, at <price 8>, buys an unlatched scullery door at any great house, for one night.
    needs: [large]
  - name: the Exchange
    tone: wry
    text: Odds on every known adventurer's survival are chalked above the bar. The party opens at three to one against, and may bet.
    needs: [large]
  - name: the Slipped Mooring
    tone: plain
    text: It is a barge, tied up on <river>. For <price 20> the landlord casts off in the night, and you wake a hex downstream.
    needs: [river]
  - name: the Wet Stocking
    tone: wry
    text: It stands at the water's edge and lends dry clothes. Nobody returns the right ones, so any local disguise costs <price 3>.
    needs: [ford]
  - id: the-mermaids-knees
    tone: plain
    name: the Spring Tide
    text: The cellar floods at high tide, and smugglers float casks into it. A passage out the same way costs <price 25>.
    needs: [coast]
  - name: the Thawed Traveller
    tone: wry
    text: Named for the landlord, who was found in a drift and is two hundred years behind the news. Lends furs against <price 10>.
    climates: [cold]
  - name: the Hot Stone
    tone: plain
    text: All business is done in the steam room, <price 1> a head, where nobody can hide a knife or a brand.
    climates: [cold]
  - id: the-ninth-mirage
    tone: plain
    name: the Roof of Stars
    text: Beds are on the roof. A skin that stays cold all day costs <price 12>.
    climates: [arid]
  - name: the Hammock and Gecko
    tone: wry
    text: Each guest is issued a lizard to eat the mosquitoes. For <price 5> you may keep it; it chirps when snakes are near.
    climates: [tropical]
  - name: the Wasp in the Cider
    tone: wry
    text: The first mug is free to anyone who can pronounce the apple. After the third, <save con> or tell the truth all evening.
    climates: [temperate]
  - name: the Wheatsheaf
    tone: plain
    text: Carters sleep round the stove with their boots on. Anyone who helps with the morning's loading hears which way is unsafe this week.
  - name: the Three Horseshoes
    tone: plain
    text: The keeper was an army farrier. Mail is mended overnight for <price 5>, and a sound mule hired for <price 2> a day.
  - name: the Pilgrim's Staff
    tone: plain
    text: One long room, swept twice daily. The first night is free to anyone who has walked from <mark> and can describe it.
    cast: {mark: landmark}
  - name: the Counting Stick
    tone: grim
    text: Guests are counted at dusk and again at dawn, and nobody leaves until the numbers agree. Twice there has been one too many.
  - name: the Red Door
    tone: grim
    text: It was the pest house, and the names are still scratched by the beds. No bailiff or hunter will cross the step. A bed costs <price 1>.
  - name: the Widow's Portion
    tone: grim
    text: The keeper buys whatever is brought in from the dead, at half its worth. She turns each piece over first, looking for her son's mark.
  - name: the Low Fire
    tone: grim
    text: Every guest gives up boots and knife at the door, since the night when one did not. For <price 3> the keeper's scarred daughter will say which guests she would not sleep near.
  - name: the Hiring Bench
    tone: grim
    text: The ruined sit along one wall with a price chalked on their shoes. For <price 10> to the family, one will carry a torch anywhere and walk in front.
  - name: the Thin Ox
    tone: grim
    text: The broth is mostly water, and faces watch at the window while guests eat. Whoever pays <price 5> to fill the pot is warned of any plot against them here.
  - name: the Giant's Helm
    tone: wondrous
    text: The roof is one piece of bronze, and smoke leaves by the eye slits. Those who sleep under the dent dream its last battle, and wake with <attack +1> for one fight.
  - name: the Swallows' Rest
    tone: wondrous
    text: Swallows fly in at the east window all year, from some other summer. A letter tied to one, for <price 5>, reaches whoever it names within the week.
  - name: the Slow Pear
    tone: wondrous
    text: A tree in the taproom ripens one fruit in ten years. A shaving of the last, <price 20>, does for a week's food.
  - name: the Stranger's Cup
    tone: wondrous
    text: A place is laid nightly for a god who once came in out of the rain. Whoever gives up their own bed to a latecomer wakes wholly healed.
  - name: the Fallen Star
    tone: wondrous
    text: Its hearth is a lump of sky-iron that has not yet cooled. A blade left on it overnight, for <price 10>, can wound spirits for a day.
  - name: the High Window
    tone: wondrous
    text: The attic looks out on a sea that is on no map, with sails on it. An hour there, <price 2>, lifts any fear or charm.
  - name: the Nightingale
    tone: wondrous
    text: Nobody speaks while the bird sings at dusk, and it has sung for two hundred years. Afterwards no one present can lie until the lamps are lit.
  - name: the Crossed Keys
    tone: plain
    text: Its cellar has twelve iron lockers, each with one key. A year's use costs <price 10>, and the keeper has never been known to pry.
  - name: the Hunter's Horn
    tone: plain
    text: Trackers sell their pelts in the yard and drink the price indoors. A round, at <price 5>, gets the freshest news of <lair>.
    cast: {lair: lair}
  - name: the Other Guest
    tone: wondrous
    text: Half the rooms are kept for travellers who cannot be seen. They pay in dew-wet gold. Whoever leaves a boot outside finds in it, by morning, something that they had lost.
