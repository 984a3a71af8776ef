carousing:
  - id: you-stand-drinks
    tone: plain
    cost: 20
    text: You stand drinks for the carters until dawn. Any of them will carry you, or a message, for nothing.
  - id: you-win-arm
    tone: plain
    cost: 30
    text: You win an arm-wrestling match and lose the return. The winner, a ruffian, will come on one expedition for the fun of it.
  - id: you-wake-hayloft
    tone: plain
    cost: 40
    text: You wake in a hayloft with someone else's boots, which are better. Their owner is limping round the place, looking at feet.
  - id: you-start-brawl
    tone: plain
    cost: 50
    text: You start a brawl, and finish it. Take the law's penalty for brawlers; the regulars now keep a seat for you.
  - id: you-been-tattooed
    tone: plain
    cost: 60
    text: You have been tattooed with a map of the district, by someone who knew it well. You have <term advantage> to find your way within a day's walk.
  - id: you-buy-mule
    tone: plain
    cost: 80
    text: You buy a mule at midnight, on its character. It is a good mule, and will go underground.
  - id: you-swear-kinship
    tone: plain
    cost: 100
    text: You swear kinship with <smith.keeper>, in blood. Your mending is free, and you are expected at all family quarrels.
  - id: you-make-speech
    tone: plain
    cost: 120
    text: "You make a speech about <town.ruler> from a table. <check cha>: on a success you are asked to dinner, and otherwise watched wherever you go."
  - id: you-pay-off
    tone: plain
    cost: 150
    text: You pay off the slate of everyone in the room. The next time that you are hunted here, nobody has seen you.
  - id: you-betrothed-before
    tone: plain
    cost: 200
    text: You are betrothed, before witnesses, to someone sensible with a field. Withdrawing costs <price 100>; going on gets you a home and three useful brothers.
  - id: you-win-quarter
    tone: plain
    cost: 250
    text: You win a quarter share in <town.inn> at dice, having lost much more. Your bed is free, and you are asked for <price 20> whenever the roof leaks.
  - id: you-give-feast
    tone: plain
    cost: 300
    text: You give a feast in <square> that people date things from. Hirelings here will take a tenth share from you, and beggars know your name in the next settlement.
  - id: you-sit-oldest
    tone: plain
    cost: 25
    text: You sit up with the oldest drinker in the place, and remember most of it. Hear three rumours, and the truth of one.
  - id: you-lose-your
    tone: plain
    cost: 70
    text: You lose your weapon at cards to a watchman, who is ashamed of it by morning. He returns it, and will look the other way once.
  - id: you-hire-musicians
    tone: plain
    cost: 90
    text: You hire musicians to follow you about. One stays on, unpaid, and will carry a torch as long as there is something to make a song of.
  - id: you-stand-godparent
    tone: plain
    cost: 180
    text: You stand godparent to a child born during the party. The family will hide you, feed you and lie for you, and expects a gift of <price 10> at each visit.
  - id: you-climb-highest
    tone: plain
    cost: 45
    text: You climb the highest roof for a bet. <check dex> wins back the night's cost; otherwise take <damage 1d6>. Either way you have seen into every yard.
  - id: you-wake-boat
    tone: plain
    where: [river, coast, shore]
    cost: 110
    text: You wake in a boat, out of sight of the houses, with a bill of sale. It holds four and leaks a little.
  - id: you-taken-fast
    tone: plain
    needs: [large]
    cost: 400
    text: You are taken up by a fast set, and keep pace. Any great house here will admit you, and one of them owes you <coins 200> that he would rather work off.
  - id: you-boast-you
    tone: plain
    cast: {d: dungeon}
    cost: 75
    text: You boast that you will bring something out of <d>, and bets are laid. Do it and collect <coins 150>; until then you are asked about it daily.
  - id: you-drink-hunter
    tone: plain
    cast: {l: lair}
    cost: 55
    text: You drink with a hunter who has watched <l.who> of <l.place> for years. On your first visit there, they cannot surprise you.
  - id: you-go-sweat
    tone: plain
    climates: [cold]
    cost: 35
    text: You go from the sweat house to a hole in the ice, seven times. <save con> or lose a day to a chill; those who do not are given a local name.
  - id: you-buy-whole
    tone: plain
    climates: [arid]
    cost: 65
    text: You buy a whole cistern's night, and the street bathes. Any household here will fill your skins before its own.
  - id: you-dance-until
    tone: plain
    climates: [tropical]
    cost: 35
    text: You dance until the drummers give in. They will send a message for you to any settlement within earshot of another drum.
  - id: you-drink-bereaved
    tone: grim
    cost: 20
    text: You drink with the bereaved, and promise something. In the morning a widow brings you her husband's sword, and the name of who killed him.
  - id: you-wake-skinned
    tone: grim
    cost: 40
    text: You wake with skinned knuckles. A man you do not remember has lost an eye. His family wants <price 100>, and does not go to the law.
  - id: you-tell-sympathetic
    tone: grim
    cost: 60
    text: You tell a sympathetic stranger where you got the money. When you next set out, 1d4+1 ruffians follow at a distance.
  - id: spirit-was-cut
    tone: grim
    cost: 80
    text: The spirit was cut with something. <save con> or be blind for a day. Two others who drank your round have died, and the seller is packing.
  - id: you-buy-bondservants
    tone: grim
    cost: 100
    text: You buy a bondservant's freedom to make a point. She has nowhere to go, and is outside your door every morning.
  - id: you-put-your
    tone: grim
    cost: 150
    text: You put your mark to a stranger's loan. He has gone. The lender wants <price 150>, or one night's work with no questions.
  - id: you-toast-your
    tone: grim
    cost: 30
    text: You toast your dead by name, and the room does the same, for hours. You have <term advantage> against fear until you next lose a friend.
  - id: you-back-fighter
    tone: grim
    cost: 200
    text: You back a fighter in a cellar, and he wins, and the other does not get up. Your share is <coins 100>. The dead man's boy knows who put up the purse.
  - id: drinking-companion-confesses
    tone: grim
    cost: 120
    text: A drinking companion confesses to a killing for which another was hanged. Sober, he remembers telling you, and he is a ruffian with friends.
  - id: you-wake-new
    tone: grim
    cost: 50
    text: You wake in a new-dug grave, with your purse gone and your hands folded. Whoever put you there believed it, and will scream on seeing you.
  - id: you-drink-quiet
    tone: wondrous
    cost: 30
    text: "You drink with a quiet person whom nobody else saw. Your cup has been full each morning since: one draught, healing 1 <term hp>."
  - id: you-dance-someone
    tone: wondrous
    cost: 60
    text: You dance with someone whose feet did not touch the floor. For a month you leave no tracks.
  - id: you-wager-your
    tone: wondrous
    cost: 90
    text: You wager your shadow, and win. You have two now. The spare will go and stand where you tell it, once, for an hour.
  - id: you-pour-best
    tone: wondrous
    cost: 120
    text: You pour the best wine on the ground for <god>, and the ground drinks it with a sound. You have that god's gift once, when you ask.
  - id: you-wake-hilltop
    tone: wondrous
    cost: 160
    text: You wake on a hilltop with dew on you and a year's growth of hair. You speak the language of birds until you next eat one.
  - id: you-sing-song
    tone: wondrous
    cost: 220
    text: "You sing a song that you do not know, and the old people weep. One of them gives you what was left for whoever should sing it: <pick carousing-keepsakes>."
  - id: you-fall-asleep
    tone: wondrous
    cost: 45
    text: You fall asleep against the oldest wall in the place, and dream its whole life. You know every cellar and bricked-up door here.
  - id: guests-come-your
    tone: wondrous
    cost: 300
    text: Guests come to your feast from under the hill, and are well served. Once, in darkness underground, a door will be opened for you from the other side.
  - id: you-trade-childhood
    tone: wondrous
    cost: 75
    text: You trade a childhood memory to a stranger for one of hers. You can now swim, ride or read, whichever you could not, and do not know your mother's face.
  - id: you-been-elected
    tone: wry
    cost: 25
    text: You have been elected to something. There is a hat. Nobody will tell you the duties, but you may drive geese through <square>.
  - id: you-challenged-tree
    tone: wry
    cost: 50
    text: You have challenged a tree to a duel, and named a second. Half the place turns out. Going through with it makes you oddly well liked.
  - id: you-bought-share
    tone: wry
    cost: 85
    text: You have bought a share in a bear. It is the share that eats, at <price 5> a week. The other owners will lend you the whole bear for an evening.
  - id: you-founded-religion
    tone: wry
    cost: 130
    text: You have founded a religion. It has three members, who are waiting downstairs and will carry things.
  - id: you-commissioned-ballad
    tone: wry
    cost: 170
    text: You commissioned a ballad of your deeds, and dictated it late. It is very popular, and you are known in it as Turnip.
  - id: you-apologised-everyone
    tone: wry
    cost: 35
    text: "You apologised to everyone in the place, individually, for nothing. Several confessed things in return: learn one building's secret."
  - id: you-wake-owner
    tone: wry
    cost: 240
    text: You wake as the owner of the thing that you were leaning on, which is a wall. Both neighbours would like a word, and each will pay <coins 30> to have it moved.

carousing-keepsakes:
  - {id: key, tone: wondrous, text: "a key of green bronze that opens one lock, any lock, and stays in it"}
  - {id: candle, tone: wondrous, text: "a candle end that burns for an hour, and shows the invisible"}
  - {id: thread, tone: wondrous, text: "a ball of red thread that rolls, once, to the nearest open sky"}
