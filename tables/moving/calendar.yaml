seasons:
  - {name: spring, tone: plain, climates: [temperate], needs: [spring]}
  - {name: summer, tone: plain, climates: [temperate], needs: [summer]}
  - {name: autumn, tone: plain, climates: [temperate], needs: [autumn]}
  - {name: winter, tone: plain, climates: [temperate], needs: [winter]}
  - {name: the thaw, tone: plain, climates: [cold], needs: [spring]}
  - {name: the long light, tone: plain, climates: [cold], needs: [summer]}
  - {name: the freeze, tone: plain, climates: [cold], needs: [autumn]}
  - {name: the long dark, tone: plain, climates: [cold], needs: [winter]}
  - {name: the season of winds, tone: plain, climates: [arid], needs: [spring]}
  - {name: the great heat, tone: plain, climates: [arid], needs: [summer]}
  - {name: the season of dews, tone: plain, climates: [arid], needs: [autumn]}
  - {name: the cold season, tone: plain, climates: [arid], needs: [winter]}
  - {name: the hot season, tone: plain, climates: [tropical], needs: [spring]}
  - {name: the great rains, tone: plain, climates: [tropical], needs: [summer]}
  - {name: the little rains, tone: plain, climates: [tropical], needs: [autumn]}
  - {name: the dry season, tone: plain, climates: [tropical], needs: [winter]}
season-weather:
  - {id: showers-bright-sun, tone: plain, climates: [temperate], needs: [spring], text: "Showers and bright sun by turns, with every rut brimming"}
  - {id: late-frost-gone, tone: plain, climates: [temperate], needs: [spring], text: "A late frost, gone from the open by mid-morning"}
  - {id: soft-rain-day, tone: plain, climates: [temperate], needs: [spring], text: "Soft rain all day, and mud that holds every track"}
  - {id: boisterous-west-wind, tone: plain, climates: [temperate], needs: [spring], text: "A boisterous west wind that dries the roads"}
  - {id: cold-rain-new, tone: grim, climates: [temperate], needs: [spring], text: "Cold rain on the new lambs, and crows waiting along the walls"}
  - {id: warm-wind-full, tone: wondrous, climates: [temperate], needs: [spring], text: "A warm wind full of petals, from no orchard within sight"}
  - {id: four-kinds-weather, tone: wry, climates: [temperate], needs: [spring], text: "Four kinds of weather before noon, each just after dressing for the last"}
  - {id: heavy-dew-then, tone: plain, climates: [temperate], needs: [summer], text: "Heavy dew, then a long hot day loud with insects"}
  - {id: close-still-until, tone: plain, climates: [temperate], needs: [summer], text: "Close and still, until thunder breaks in the late afternoon"}
  - {id: dry-heat-dust, tone: plain, climates: [temperate], needs: [summer], text: "Dry heat, and dust that shows a rider a mile off"}
  - {id: warm-steady-rain, tone: plain, climates: [temperate], needs: [summer], text: "Warm, steady rain that lays the long grass flat"}
  - {id: tall-white-clouds, tone: plain, climates: [temperate], needs: [summer], text: "Tall white clouds, and a breeze that drops at evening"}
  - {id: hot-haze-streams, tone: plain, climates: [temperate], needs: [summer], text: "A hot haze, with the streams low and easily forded"}
  - {id: silent-lightning-night, tone: wondrous, climates: [temperate], needs: [summer], text: "Silent lightning all night, bright enough to walk by"}
  - {id: mist-low-ground, tone: plain, climates: [temperate], needs: [autumn], text: "Mist in the low ground until noon, then mild gold sun"}
  - {id: gale-strips-leaves, tone: plain, climates: [temperate], needs: [autumn], text: "A gale that strips the leaves and drowns any shout"}
  - {id: rain-dawn-dusk, tone: plain, climates: [temperate], needs: [autumn], text: "Rain from dawn to dusk, and the fords rising"}
  - {id: sharp-clear-woodsmoke, tone: plain, climates: [temperate], needs: [autumn], text: "Sharp and clear, with woodsmoke smelt a mile away"}
  - {id: raw-fog-smells, tone: grim, climates: [temperate], needs: [autumn], text: "A raw fog that smells of rot, and dusk an hour early"}
  - {id: gossamer-over-whole, tone: wondrous, climates: [temperate], needs: [autumn], text: "Gossamer over the whole country, shining like a sea towards the sun"}
  - {id: drizzle-too-fine, tone: wry, climates: [temperate], needs: [autumn], text: "Drizzle too fine to be worth a hood, until it is too late"}
  - {id: long-night-frost, tone: plain, climates: [temperate], needs: [winter], text: "A hard frost that lies all day in the shadows"}
  - {id: wet-snow-turns, tone: plain, climates: [temperate], needs: [winter], text: "Wet snow, which turns to slush on the roads"}
  - {id: sleet-east-wind, tone: plain, climates: [temperate], needs: [winter], text: "Sleet on an east wind, and no dry kindling anywhere"}
  - {id: new-snow-ankle, tone: plain, climates: [temperate], needs: [winter], text: "New snow, ankle deep, printed with all that passed in the night"}
  - {id: freezing-fog-nothing, tone: plain, climates: [temperate], needs: [winter], text: "Freezing fog, and nothing to be seen beyond thirty paces"}
  - {id: dull-dripping-thaw, tone: plain, climates: [temperate], needs: [winter], text: "A dull, dripping thaw, with rotten ice on the ponds"}
  - {id: black-frost-small, tone: grim, climates: [temperate], needs: [winter], text: "A black frost, and small birds dead under their roosts"}
  - {id: meltwater-running-everywhere, tone: plain, climates: [cold], needs: [spring], text: "Meltwater running everywhere under a crust of old snow"}
  - {id: glare-off-wet, tone: plain, climates: [cold], needs: [spring], text: "Glare off wet snow, so that eyes ache by noon"}
  - {id: firm-going-until, tone: plain, climates: [cold], needs: [spring], text: "Firm going until mid-morning, then slush to the knee"}
  - {id: late-snow-squall, tone: plain, climates: [cold], needs: [spring], text: "A late snow squall, with geese calling above it"}
  - {id: grey-thaw-uncovers, tone: grim, climates: [cold], needs: [spring], text: "A grey thaw that uncovers what the snow had buried"}
  - {id: warm-wind-night, tone: wondrous, climates: [cold], needs: [spring], text: "A warm wind in the night, and ice breaking far off like bells"}
  - {id: first-mild-day, tone: wry, climates: [cold], needs: [spring], text: "The first mild day, and mud that keeps one boot in three"}
  - {id: mild-sun-light, tone: plain, climates: [cold], needs: [summer], text: "Mild sun, and light enough at midnight to travel by"}
  - {id: still-warm-midges, tone: plain, climates: [cold], needs: [summer], text: "Still and warm, with midges in clouds wherever there is no smoke"}
  - {id: cool-steady-wind, tone: plain, climates: [cold], needs: [summer], text: "A cool, steady wind that keeps the flies down"}
  - {id: thin-cold-rain, tone: plain, climates: [cold], needs: [summer], text: "Thin cold rain, with fresh snow on any high ground"}
  - {id: clear-air-streams, tone: plain, climates: [cold], needs: [summer], text: "Clear air, and streams that run twice as deep by evening"}
  - {id: brown-haze-far, tone: plain, climates: [cold], needs: [summer], text: "Brown haze from a far-off fire, and a red sun"}
  - {id: sunset-sunrise-sky, tone: wondrous, climates: [cold], needs: [summer], text: "Sunset and sunrise in the sky together, with silver clouds between"}
  - {id: first-ice-puddles, tone: plain, climates: [cold], needs: [autumn], text: "First ice on the puddles, and every leaf turned red"}
  - {id: dry-snow-blowing, tone: plain, climates: [cold], needs: [autumn], text: "Dry snow blowing along frozen ruts"}
  - {id: driving-sleet-stiffens, tone: plain, climates: [cold], needs: [autumn], text: "Driving sleet that stiffens ropes and cloaks"}
  - {id: still-bitter-steam, tone: plain, climates: [cold], needs: [autumn], text: "Still and bitter, with steam standing on open water"}
  - {id: low-yellow-sky, tone: grim, climates: [cold], needs: [autumn], text: "A low yellow sky, and every living thing heading south"}
  - {id: rain-freezes-lands, tone: wondrous, climates: [cold], needs: [autumn], text: "Rain that freezes as it lands, until each stem rings like glass"}
  - {id: snow-local-people, tone: wry, climates: [cold], needs: [autumn], text: "Snow that the local people do not count as snow"}
  - {id: blizzard-companion-lost, tone: plain, climates: [cold], needs: [winter], text: "A blizzard, in which a companion is lost to sight at ten paces"}
  - {id: dead-calm-cold, tone: plain, climates: [cold], needs: [winter], text: "Dead calm, and so cold that bare skin sticks to iron"}
  - {id: four-hours-blue, tone: plain, climates: [cold], needs: [winter], text: "Four hours of blue twilight, and then stars"}
  - {id: steady-snow-fills, tone: plain, climates: [cold], needs: [winter], text: "Steady snow that fills a footprint within the hour"}
  - {id: wind-packed-drifts, tone: plain, climates: [cold], needs: [winter], text: "Wind-packed drifts, hard enough to bear a sledge"}
  - {id: blown-snow-waist, tone: plain, climates: [cold], needs: [winter], text: "Blown snow to waist height, under a clear sky"}
  - {id: green-fire-across, tone: wondrous, climates: [cold], needs: [winter], text: "Green fire across the whole night sky, rustling faintly"}
  - {id: brief-shower-green, tone: plain, climates: [arid], needs: [spring], text: "A brief shower, and a green film on the ground by evening"}
  - {id: gritty-wind-rises, tone: plain, climates: [arid], needs: [spring], text: "A gritty wind that rises at noon and drops at dusk"}
  - {id: warm-clear-water, tone: plain, climates: [arid], needs: [spring], text: "Warm and clear, with water still standing in the hollows of rocks"}
  - {id: dust-devils-three, tone: plain, climates: [arid], needs: [spring], text: "Dust devils, three or four in sight at once"}
  - {id: brown-cloud-locusts, tone: grim, climates: [arid], needs: [spring], text: "A brown cloud of locusts, and bare stalks behind it"}
  - {id: rain-night-flowers, tone: wondrous, climates: [arid], needs: [spring], text: "Rain in the night, and flowers to the horizon for one day"}
  - {id: seven-drops-rain, tone: wry, climates: [arid], needs: [spring], text: "Seven drops of rain, which will be talked of for years"}
  - {id: white-heat-nothing, tone: plain, climates: [arid], needs: [summer], text: "White heat, in which nothing moves between mid-morning and dusk"}
  - {id: scorching-wind-shrinks, tone: plain, climates: [arid], needs: [summer], text: "A scorching wind that shrinks the waterskins"}
  - {id: false-lakes-every, tone: plain, climates: [arid], needs: [summer], text: "False lakes on every side, and no distance to be trusted"}
  - {id: wall-dust-afternoon, tone: plain, climates: [arid], needs: [summer], text: "A wall of dust by afternoon, which wipes out all tracks"}
  - {id: metal-too-hot, tone: plain, climates: [arid], needs: [summer], text: "Metal too hot to hold, and a night that brings no relief"}
  - {id: dry-thunder-rain, tone: plain, climates: [arid], needs: [summer], text: "Dry thunder, and rain that vanishes before it lands"}
  - {id: heat-drops-birds, tone: grim, climates: [arid], needs: [summer], text: "Heat that drops birds out of the air, their beaks open"}
  - {id: hot-noon-cool, tone: plain, climates: [arid], needs: [autumn], text: "A hot noon and a cool, clear evening, good for marching"}
  - {id: cloudburst-far-off, tone: plain, climates: [arid], needs: [autumn], text: "A cloudburst far off, and floods in the dry beds an hour later"}
  - {id: fine-dust-hanging, tone: plain, climates: [arid], needs: [autumn], text: "Fine dust hanging in the air, and a copper sun"}
  - {id: dew-before-dawn, tone: plain, climates: [arid], needs: [autumn], text: "Dew before dawn, enough to wring a cupful from a cloak"}
  - {id: dry-wind-splits, tone: grim, climates: [arid], needs: [autumn], text: "A dry wind that splits lips, and carries the smell of dead cattle"}
  - {id: falling-stars-night, tone: wondrous, climates: [arid], needs: [autumn], text: "Falling stars all night, so thick that they cast shadows"}
  - {id: one-small-cloud, tone: wry, climates: [arid], needs: [autumn], text: "One small cloud, followed hopefully by several goats"}
  - {id: ice-waterskins-dawn, tone: plain, climates: [arid], needs: [winter], text: "Ice on the waterskins at dawn, and shirtsleeves by noon"}
  - {id: cutting-north-wind, tone: plain, climates: [arid], needs: [winter], text: "A cutting north wind under a cloudless sky"}
  - {id: cold-thin-rain, tone: plain, climates: [arid], needs: [winter], text: "Cold, thin rain that turns clay to grease"}
  - {id: air-clear-two, tone: plain, climates: [arid], needs: [winter], text: "Air so clear that two days' march looks like one"}
  - {id: ground-fog-sunrise, tone: plain, climates: [arid], needs: [winter], text: "Ground fog at sunrise, dripping from every thorn"}
  - {id: dusting-snow-gone, tone: plain, climates: [arid], needs: [winter], text: "A dusting of snow, gone wherever the sun touches"}
  - {id: frost-every-stone, tone: wondrous, climates: [arid], needs: [winter], text: "Frost on every stone, and the whole land ticking as the sun reaches it"}
  - {id: heavy-heat-clouds, tone: plain, climates: [tropical], needs: [spring], text: "Heavy heat, with clouds that pile up each afternoon and come to nothing"}
  - {id: smoke-grass-fires, tone: plain, climates: [tropical], needs: [spring], text: "Smoke from grass fires, and ash falling softly"}
  - {id: sudden-squall-brings, tone: plain, climates: [tropical], needs: [spring], text: "A sudden squall that brings down green fruit"}
  - {id: breathless-night-sweat, tone: plain, climates: [tropical], needs: [spring], text: "A breathless night, and sweat that does not dry"}
  - {id: pools-shrunk-stinking, tone: grim, climates: [tropical], needs: [spring], text: "The pools shrunk to stinking mud, heaving with fish"}
  - {id: first-drops-year, tone: wondrous, climates: [tropical], needs: [spring], text: "The first drops of the year, and winged ants rising like smoke from the whole land"}
  - {id: hot-dogs-chase, tone: wry, climates: [tropical], needs: [spring], text: "So hot that the dogs chase things at a walk"}
  - {id: rain-like-wall, tone: plain, climates: [tropical], needs: [summer], text: "Rain like a wall from noon to dusk, too loud to talk through"}
  - {id: warm-rain-day, tone: plain, climates: [tropical], needs: [summer], text: "Warm rain all day, and every path a stream"}
  - {id: hour-fierce-sun, tone: plain, climates: [tropical], needs: [summer], text: "An hour of fierce sun between downpours, with the ground steaming"}
  - {id: thunder-before-dawn, tone: plain, climates: [tropical], needs: [summer], text: "Thunder before dawn, and fords over head height"}
  - {id: great-wind-rain, tone: plain, climates: [tropical], needs: [summer], text: "A great wind, with rain flying level and branches in it"}
  - {id: low-cloud-drizzle, tone: plain, climates: [tropical], needs: [summer], text: "Low cloud and drizzle, which slacken bowstrings and fur the bread"}
  - {id: tenth-day-rain, tone: grim, climates: [tropical], needs: [summer], text: "The tenth day of rain, and no cut will close"}
  - {id: washed-blue-morning, tone: plain, climates: [tropical], needs: [autumn], text: "A washed blue morning, and one short storm at dusk"}
  - {id: floods-going-down, tone: plain, climates: [tropical], needs: [autumn], text: "Floods going down, and grey silt that takes every print"}
  - {id: thick-white-mist, tone: plain, climates: [tropical], needs: [autumn], text: "Thick white mist until the sun is high"}
  - {id: damp-still-heat, tone: plain, climates: [tropical], needs: [autumn], text: "Damp, still heat, with mosquitoes from sunset"}
  - {id: yellow-vapour-off, tone: grim, climates: [tropical], needs: [autumn], text: "A yellow vapour off the drying ground, and fever in it"}
  - {id: fireflies-after-rain, tone: wondrous, climates: [tropical], needs: [autumn], text: "Fireflies after the rain, flashing all together from one horizon to the other"}
  - {id: positively-last-storm, tone: wry, climates: [tropical], needs: [autumn], text: "Positively the last storm of the season, for the third day running"}
  - {id: dry-bright-steady, tone: plain, climates: [tropical], needs: [winter], text: "Dry and bright, with a steady breeze and firm paths"}
  - {id: cool-dawn-dew, tone: plain, climates: [tropical], needs: [winter], text: "A cool dawn, with dew that soaks to the waist"}
  - {id: dusty-wind-hides, tone: plain, climates: [tropical], needs: [winter], text: "A dusty wind that hides the distance"}
  - {id: cloudless-heat-fallen, tone: plain, climates: [tropical], needs: [winter], text: "Cloudless heat, and fallen leaves too crisp to creep over"}
  - {id: night-cold-enough, tone: plain, climates: [tropical], needs: [winter], text: "A night cold enough for a blanket, when sound carries for miles"}
  - {id: high-thin-cloud, tone: plain, climates: [tropical], needs: [winter], text: "High, thin cloud, and beasts gathering at the shrinking water"}
  - {id: butterflies-passing-dawn, tone: wondrous, climates: [tropical], needs: [winter], text: "Butterflies passing from dawn to dusk, like a river overhead"}
feasts:
  - name: New Fire
    tone: plain
    text: Every hearth is put out at dusk and lit again from one brand. A stranger who carries it to an outlying house eats there free for a year.
  - name: Strangers' Bench
    tone: plain
    text: Quarrels that a settlement cannot judge fairly are put to the first travellers to arrive. Their verdict stands, and both families remember it.
  - name: the Naming of the Lost
    tone: grim
    text: Each house calls from its door for those who never came home. Anyone who brings a token of one is given that person's bed, tools and unfinished quarrels.
  - name: the Day of Low Seats
    tone: wry
    text: Servants rule until sunset, and masters wait at table. A guest may be made magistrate, and can give one order, which must be lived with in the morning.
  - name: Bounds Day
    tone: plain
    needs: [spring]
    text: Everyone walks the boundary, and young and old race for the furthest stone. Whoever holds it against the neighbours until noon wins its grazing for their hosts. Staves only.
  - name: the Hiring
    tone: plain
    needs: [spring]
    text: All who want a new master stand in the street with the tool of their trade. Hirelings ask half their usual wage for the first month, and some are running from the last place.
  - name: the Driving Out
    tone: plain
    needs: [spring]
    text: The herds are run between two fires and off to new pasture. Some always bolt, and whoever brings back five beasts by dark may keep one.
  - name: the Lean Supper
    tone: grim
    needs: [spring]
    text: The last of the old stores is shared out, and the household that has least must send someone away. They wait at the roadside, and will follow anyone who feeds them.
  - name: the Waking of the Wells
    tone: wondrous
    needs: [spring]
    text: The wells are dressed with flowers, and at dawn each shows the place that its water comes from. Someone lowered on a rope may reach in and bring back one handful.
  - name: Egg Court
    tone: wry
    needs: [spring]
    text: Every grudge of the year is settled with eggs, at ten paces. Champions may be hired, and winning takes <check dex>. Boiling is perjury.
  - name: the Long Race
    tone: plain
    needs: [summer]
    text: Runners carry a full cup from each settlement to the next, by any way that they like. The fullest to arrive wins <coins 30> and a year's freedom from tolls.
  - name: Truce Fair
    tone: plain
    needs: [summer]
    text: For one day nobody may be seized or struck within sound of the fair drum. Outlaws come in to trade, and enemies can be spoken to. At dusk they need escorts.
  - name: Roof Day
    tone: plain
    needs: [summer]
    text: The whole settlement builds a house between dawn and dark. It goes by lot to one of those who worked, strangers included, and must be slept in once a season.
  - name: the Straw Guest
    tone: grim
    needs: [summer]
    text: A straw figure is feasted, told every sin of the year, and burnt. Someone must sit inside to listen, and cut a way out in time. Strangers are asked first, and are not trusted afterwards.
  - name: Shadowless Noon
    tone: wondrous
    needs: [summer]
    text: At noon all shadows leave their owners for an hour, and gather out of doors. Whoever follows their own is led to something that they have lost, but must <save wis> or come back with another's.
  - name: the Great Airing
    tone: wry
    needs: [summer]
    text: Everything that anyone owns is carried into the street, to be aired and compared. It is the one day to look for stolen goods, and the worst manners to recognise them.
  - name: Last Sheaf
    tone: plain
    needs: [autumn]
    text: The last of the crop is tied into a doll, and carried by night to a neighbour who has not finished. A bearer who is caught works there for a day. One who is not drinks free for a week.
  - name: Reckoning Day
    tone: plain
    needs: [autumn]
    text: Debts fall due at sunset, and any that is not asked for face to face is void. Debtors take to the country, and creditors give a tenth to whoever fetches one in.
  - name: the Common Hunt
    tone: plain
    needs: [autumn]
    text: All who can walk beat the country in one line, and flush whatever lives there. Armed visitors are given the far end to hold, and the hide of anything that they stop.
  - name: the Culling
    tone: grim
    needs: [autumn]
    text: The beasts that cannot be fed are killed in a day, and the smell carries for miles. The offal must be carted well away before dark. Whoever drives the cart may keep the mule, if it lives.
  - name: the Going of the Birds
    tone: wondrous
    needs: [autumn]
    text: The flocks pass so low and thick that lamps are lit at noon. A message tied to a caught bird reaches anyone, living or dead, and is answered when they return.
  - name: the Weighing
    tone: wry
    needs: [autumn]
    text: The ruler is weighed in public, and any gain since last year is returned to the people in cheese. Both sides quietly hire help with the scales.
  - name: the Open Door
    tone: plain
    needs: [winter]
    text: No door may be barred, and nobody who comes in may be asked their name. Every great house can be walked through, and its owner wants extra eyes.
  - name: Tale Night
    tone: plain
    needs: [winter]
    text: Each person at the fire tells of a place that they have seen, and is thrown out if caught in a lie. A good account of a dungeon is repaid with a true rumour of another.
  - name: the Far Round
    tone: plain
    needs: [winter]
    text: Food is carried to every lonely house, to learn who is still alive. Travellers are given the furthest, with a week's rations for their trouble and a spade in case.
  - name: the Night of Knocking
    tone: grim
    needs: [winter]
    text: Something knocks at every house that has had a death this year, and must not be let in. The newly bereaved beg strangers to sit with them and hold the bolt. Keeping the mourner from the door takes <check str>.
  - name: the Star Ladder
    tone: wondrous
    needs: [winter]
    text: At midnight one star lets down a thread of light, which touches the highest ground in sight. Iron that is carried there before dawn shines like a candle for a year.
  - name: the Passing of the Cake
    tone: wry
    needs: [winter]
    text: Every house gives its neighbour a cake. It is the same cake, and is older than the temple. Whoever has it at midnight pays for the drink, and strangers are greeted more warmly as the hour nears.
