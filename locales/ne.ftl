### Nepali, for the web page. The translation is a model's, and no Nepali speaker has checked it.
###
### Terms: page कापी, dot थोप्लो, line धर्को (to draw one, कोर्नु), box कोठा, chain साङ्लो, loop घेरा,
### safe line सुरक्षित धर्को, double-cross डबल-क्रस, control पकड, gift उपहार, table टेबल, seat सिट,
### room हल, a room's keeper सञ्चालक, host आयोजक, review समीक्षा, coach कोच, level तह,
### take back फिर्ता लिनु, resign हार मान्नु, a draw बराबरी, connection सम्पर्क, web link लिङ्क.
###
### Sentences address the reader as तपाईं, and buttons use the short form in -ने. A name may be
### anyone's, or the computer's, so no verb shows its gender. Digits are ASCII, as in the variables.

language-name = नेपाली

## Numbers

number-words = शून्य एक दुई तीन चार पाँच छ सात आठ नौ दस
part-boxes =
    { $boxes ->
        [one] एउटा कोठा
       *[other] { SPELL($boxes) } वटा कोठा
    }

## How a table stands

status-offline = आयोजकसँग सम्पर्क टुट्यो; फेरि प्रयास हुँदै छ…
status-lobby-waiting = खेल सुरु हुने पर्खाइमा
status-lobby-seated = तपाईंले सिट पाउनुभयो
status-lobby-watching = तपाईं हेर्दै हुनुहुन्छ
status-lobby-host-starts = आयोजकले सुरु गरेपछि खेल चल्छ
status-lobby-starts-when-full = सबै सिट भरिएपछि खेल सुरु हुन्छ
status-paused = खेल रोकिएको छ
status-your-turn =
    { $boxes ->
        [0] तपाईंको पालो
        [1] एउटा कोठा! फेरि कोर्नुहोस्
       *[2] दुई कोठा! फेरि कोर्नुहोस्
    }
status-their-turn =
    { $boxes ->
        [0] { $name } को पालो
        [1] एउटा कोठा! फेरि { $name } को पालो
       *[2] दुई कोठा! फेरि { $name } को पालो
    }
status-take-back-yours =
    { $lines ->
        [one] तपाईंले { $line } फिर्ता माग्नुभएको छ
       *[other] तपाईंले { $line } देखिका { $lines } धर्को फिर्ता माग्नुभएको छ
    }
status-take-back-theirs =
    { $lines ->
        [one] { $name } ले { $line } फिर्ता माग्नुभएको छ
       *[other] { $name } ले { $line } देखिका { $lines } धर्को फिर्ता माग्नुभएको छ
    }
status-take-back-waiting = जवाफको पर्खाइमा
status-take-back-answer = तपाईंले धर्को कोर्नुभयो भने नमानेको बुझिन्छ
status-seat-open = सिट खाली छ
status-absent =
    { $seconds ->
        [0] { $name } अझै अनुपस्थित, त्यसैले तपाईं जित दाबी गर्न सक्नुहुन्छ
       *[other] { $name } अनुपस्थित। { $seconds } सेकेन्डपछि जित दाबी गर्न सक्नुहुन्छ
    }
status-not-come = { $name } लाई पर्खँदै। { $seconds } सेकेन्डपछि जित दाबी गर्न सक्नुहुन्छ
status-may-cover = तपाईं कम्प्युटरलाई खेल्न दिन सक्नुहुन्छ
status-up-to-host = निर्णय आयोजकको हातमा छ
status-charge-passes = { $seconds } सेकेन्डपछि टेबलको जिम्मा { $name } को
status-charge-passes-to-you = { $seconds } सेकेन्डपछि टेबलको जिम्मा तपाईंको
status-decided = अब { $name } लाई कसैले भेट्टाउन सक्दैन
status-being-changed = आयोजकले अर्को खेल मिलाउन्जेल पर्खनुहोस्
status-rematch-held-up = { $cause }, त्यसैले अर्को खेल रोकिएको छ
status-rematch-waiting = तपाईंले फेरि खेलौँ भन्नुभएको छ; अरूको जवाफ आउन बाँकी छ
seat-status =
    { $status ->
        [you] तपाईं
        [here] हाजिर
        [host] आयोजक
        [joined] जोडिएको
        [computer] कम्प्युटर
        [away] बाहिर
        [left] छोडेको
        [resigned] हार मानेको
        [out-of-time] समय सकियो
        [covered] सट्टामा
       *[open] खाली
    }
about-boxes-left =
    { $boxes ->
        [0] सकियो
        [one] 1 कोठा बाँकी
       *[other] { $boxes } कोठा बाँकी
    }
about-match-me = मलाई मिल्ने तह
match-me-moved =
    { $way ->
        [up] तपाईंको खेल सुध्रिँदै छ, त्यसैले कम्प्युटर माथिल्लो तहमा जान्छ: { $level }
       *[down] खेल टक्करको होस् भनेर कम्प्युटर तल्लो तहमा झर्छ: { $level }
    }
about-game-number = खेल { $number }
about-timer = प्रति धर्को { $seconds } सेकेन्ड
about-clock = { $minutes } मिनेट, र प्रति पालो { $seconds } सेकेन्ड
about-no-timer = टाइमर छैन
about-no-take-backs = फिर्ता लिन पाइँदैन
about-spectators = { $spectators } दर्शक
about-spectators-with-you = तपाईंसहित { $spectators } दर्शक
timer-explained = हरेक धर्को कोर्न { $seconds } सेकेन्ड पाइन्छ, त्यसपछि टेबलले आफैँ एउटा कोरिदिन्छ।
clock-explained = हरेकलाई खेलभरिका लागि { $minutes } मिनेट पाइन्छ, र हरेक पालोमा { $seconds } सेकेन्ड थपिन्छ। जसको समय सकिन्छ, उसको हार हुन्छ।

## Results

goal =
    { $players ->
        [2] पहिले { $boxes } कोठा लिनेको जित
       *[other] कोठा
    }
result-you-win = तपाईंले जित्नुभयो!
result-winner = { $name } को जित
result-shared = संयुक्त रूपमा पहिलो स्थान
result-draw = खेल बराबरी भयो
verdict-win = { $name } को जित, { $scores }
verdict-by-resignation =
    { $cause ->
        [timeout] अर्को खेलाडीको समय सकिएकाले { $name } को जित
        [absent] अर्को खेलाडी नआएकाले { $name } को जित
       *[resigns] विपक्षीले हार मानेकाले { $name } को जित
    }
verdict-by-ruling =
    { $winners ->
        [0] सञ्चालकको निर्णयले बराबरी
       *[1] सञ्चालकको निर्णयले { $name } को जित
    }
verdict-after-resignation = अन्त्यसम्म खेल्नेहरूमा सबैभन्दा अगाडि रहेकाले { $name } को जित
verdict-shared-after-resignation =
    { $winners ->
        [2] अन्त्यसम्म खेल्नेहरूमा { $first } र { $second } संयुक्त रूपमा पहिलो
       *[3] अन्त्यसम्म खेल्नेहरूमा { $first }, { $second } र { $third } संयुक्त रूपमा पहिलो
    }
verdict-draw = बराबरी, { $scores }
verdict-shared =
    { $winners ->
        [2] { $first } र { $second } संयुक्त रूपमा पहिलो, { $scores }
       *[3] { $first }, { $second } र { $third } संयुक्त रूपमा पहिलो, { $scores }
    }
verdict-unfinished = खेल सकिएको छैन, { $lines } मध्ये { $drawn } धर्को कोरिएको छ: अब { $name } को पालो हो।
score = अङ्क: { $scores }।
part-games =
    { $games ->
        [one] 1 खेल
       *[other] { $games } खेल
    }
tally =
    { $draws ->
        [0] { part-games }सम्मको जित
        [one] { part-games }सम्मको जित, 1 बराबरी
       *[other] { part-games }सम्मको जित, { $draws } बराबरी
    }
line-origin =
    { $origin ->
        [quick] छिटो सुरु
        [finish] छिटो अन्त्य
        [timer] टाइमर
        [resigned] हार मानेको
       *[away] बाहिर
    }

## What has happened

event-drew = { $name } को धर्को: { $line }
event-drew-unchosen = { $name } को धर्को: { $line } ({ line-origin })
event-claimed =
    { $boxes ->
        [1] यसबाट एउटा कोठा र अर्को धर्को कोर्ने पालो मिल्यो।
       *[2] यसबाट दुई वटा कोठा र अर्को धर्को कोर्ने पालो मिल्यो।
    }
event-claimed-last =
    { $boxes ->
        [1] यसबाट एउटा कोठा मिल्यो।
       *[2] यसबाट दुई वटा कोठा मिल्यो।
    }
event-took-back = फिर्ता लिइयो: { $lines }।
event-take-back-granted =
    { $lines ->
        [one] { $line } फिर्ता लिइयो
       *[other] { $line } र त्यसपछि कोरिएका सबै फिर्ता लिइयो
    }
event-line-stands = { $name } को धर्को फिर्ता भएन
event-take-back-declined = अनुरोध अस्वीकार भयो, त्यसैले { $name } को धर्को फिर्ता भएन
event-take-back-unanswered = समयमा जवाफ आएन, त्यसैले { $name } को धर्को फिर्ता भएन
event-resigned =
    { $cause ->
        [timeout] { $name } को समय सकियो
        [absent] { $name } धेरै बेर अनुपस्थित
       *[resigns] { $name } ले हार मान्नुभयो
    }
event-next-game = खेल { $number } सुरु भयो
event-rearranged = अर्को खेल: { $size }, { $timer }
event-timer-drew = समय सकिएकाले टेबलले तपाईंका लागि { $line } कोरिदियो
event-timer-drew-for = समय सकिएकाले टेबलले { $name } का लागि { $line } कोरिदियो
event-missed = तपाईं बाहिर हुँदा एउटा खेल सकियो, त्यसको पूरा रेकर्ड छ। { $result }।
event-left = { $name } ले टेबल छोड्नुभयो
event-joined = { $name } आउनुभयो
event-seat-opened = { $name } को सिट फेरि खाली भयो
event-seat-added = एउटा सिट थपियो
event-went-away = { $name } बाहिर हुनुहुन्छ
event-came-back = { $name } फर्कनुभयो
event-covered = { $name } को सट्टामा कम्प्युटरले खेल्छ
event-asked-for-rematch = { $name } फेरि खेल्न चाहनुहुन्छ
event-host-asked-for-rematch = आयोजक फेरि खेल होस् भन्ने चाहनुहुन्छ
event-paused = आयोजकले खेल रोक्नुभएको छ
event-resumed = खेल फेरि चल्यो
event-took-charge = अब टेबलको जिम्मा { $name } को हो
event-you-took-charge = अब टेबलको जिम्मा तपाईंको हो
event-chat-on = च्याट फेरि खुल्यो
event-connection-lost = आयोजकसँग सम्पर्क टुट्यो; फेरि प्रयास हुँदै छ
event-connection-restored = टेबलसँग फेरि सम्पर्क भयो

## What a player can ask for

offer-finish = अहिल्यै सक्ने
offer-rematch = फेरि खेल्ने
offer-take-back = फिर्ता लिने
offer-accept-take-back = हुन्छ
offer-decline-take-back = हुँदैन
offer-resign = हार मान्ने
offer-claim-win = जित दाबी गर्नुहोस्
offer-undo = धर्को मेट्ने
offer-start = सुरु गर्ने
offer-add-seat = सिट थप्ने
offer-pause = रोक्ने
offer-resume = जारी राख्ने
offer-free = { $name } लाई हटाउने
offer-cover = { $name } को सट्टा कम्प्युटर
offer-uncover = { $name } लाई पर्खने
offer-level =
    { $way ->
        [up] गाह्रो: { $level }
       *[down] सजिलो: { $level }
    }
offer-resize = { $size } बनाउने
confirm-free = { $name } लाई टेबलबाट हटाउने हो? उहाँको सिट खाली हुनेछ।
confirm-keep-out = { $name } लाई टेबलबाट हटाउने हो? उहाँले हेर्न पाउनुहुन्छ, तर फेरि बस्न पाउनुहुन्न।
confirm-cover = सिटमा कोही नआउन्जेल { $name } को सट्टामा कम्प्युटरलाई खेल्न दिने हो?
confirm-finish = खेल अहिल्यै सक्ने हो? बाँकी धर्को सबैका लागि आफैँ कोरिनेछन्।
confirm-take-back = { $line } र त्यसपछिका सबै गरी { $lines } धर्को फिर्ता लिने हो?
confirm-resign = हार मान्ने हो? { $winner } को जित हुनेछ।
confirm-resign-among-more = हार मान्ने हो? तपाईंको सिटबाट बाँकी खेल कम्प्युटरले खेल्नेछ।
confirm-resign-for = { $name } को तर्फबाट हार मान्ने हो? { $winner } को जित हुनेछ।
confirm-resign-for-among-more = { $name } को तर्फबाट हार मान्ने हो? त्यो सिटबाट बाँकी खेल कम्प्युटरले खेल्नेछ।

## Why something cannot be done

refusal-stale = ढिलो भयो: खेल अघि बढिसकेको थियो
refusal-out-of-turn = अहिले { $name } को पालो हो
refusal-already-drawn = { $line } पहिल्यै कोरिसकिएको छ
refusal-off-page = { $line } यो { $size } को कापीभन्दा बाहिर पर्छ
refusal-not-started = खेल अझै सुरु भएको छैन
refusal-started = खेल सुरु भइसक्यो
refusal-paused = खेल रोकिएको छ
refusal-not-paused = खेल रोकिएको छैन
refusal-over = खेल सकिइसक्यो
refusal-not-over = खेल अझै सकिएको छैन
refusal-rematch-is-for-later = यो खेल सकिएपछि मात्र फेरि खेल्न मिल्छ
refusal-change-is-for-later = खेल सकिएपछि मात्र आकार, टाइमर र सिट बदल्न मिल्छ
refusal-nothing-to-take = लिन मिल्ने कोठा छैन
refusal-nothing-to-undo = मेट्न मिल्ने धर्को छैन
refusal-nothing-to-redo = फेरि कोर्नलाई मेटिएको धर्को छैन
refusal-nothing-to-hurry = अहिले कम्प्युटरको पालो होइन
refusal-nothing-to-pause = समय तोकिएको वा नेटवर्कको खेल मात्र रोक्न मिल्छ
refusal-undecided = अझै जसले पनि जित्न सक्छ, त्यसैले खेल अहिल्यै सक्न मिल्दैन
refusal-already-asked = तपाईंले पहिल्यै सोधिसक्नुभयो
refusal-undo-is-off = नेटवर्कको टेबलमा धर्को मेट्न मिल्दैन
refusal-take-backs-are-off = आयोजकले धर्को फिर्ता लिन नपाइने बनाउनुभएको छ
refusal-take-back-pending = धर्को फिर्ता लिने अनुरोधको जवाफ आउन बाँकी छ
refusal-no-take-back-pending = कसैले तपाईंको जवाफ पर्खिरहेको छैन
refusal-line-stands = त्यो धर्को फिर्ता हुँदैन; तपाईंले पहिल्यै सोधिसक्नुभयो
refusal-declined-too-often = अरूले तीन पटक हुँदैन भनिसकेकाले यो खेलमा फेरि सोध्न मिल्दैन
refusal-asked-too-often = त्यो धर्को फिर्ता हुँदैन; तपाईंले तीन पटक सोधिसक्नुभयो
refusal-cannot-answer = सहमति दिन { $name } यहाँ हुनुहुन्न
refusal-not-your-seat = तपाईंको सिट नभएकाले हार मान्न मिल्दैन
refusal-resigned = त्यो सिटबाट हार मानिसकिएको छ
refusal-nothing-to-claim = हलले मिलाएको खेलमा अर्को खेलाडी { $seconds } सेकेन्ड अनुपस्थित भएपछि मात्र जित दाबी गर्न सकिन्छ
refusal-too-many-guests = एउटा टेबलमा बढीमा तीन जना पाहुना बस्न मिल्छ
refusal-no-more-seats = एउटा टेबलमा बढीमा चार सिट हुन्छन्
refusal-not-being-changed = अर्को खेल कसैले मिलाइरहेको छैन
refusal-coach-is-off = नेटवर्कको टेबलमा खेल नसकिउन्जेल कोचको मद्दत पाइँदैन
refusal-not-in-charge = त्यो आयोजकले मात्र गर्न मिल्छ
refusal-not-a-network-table = त्यो नेटवर्कबाट खेलिने खेलमा मात्र मिल्छ
refusal-watching = तपाईं दर्शक हुनुहुन्छ, खेलाडी होइन
refusal-too-few-players = खेल्न दुई जना चाहिन्छ; पाहुना आउन्जेल पर्खनुहोस्
refusal-not-a-guest = त्यो पाहुनाको सिट होइन
refusal-seat-taken = त्यो सिट खाली छैन
refusal-offline = आयोजकसँग सम्पर्क टुटेको छ
refusal-too-much-chat = एकैचोटि धेरै च्याट भयो; एकछिन पर्खनुहोस्
refusal-chat-is-off = यो हलमा च्याट बन्द छ
refusal-seat-needs-a-host = हलमा सबै जना आ-आफ्नै डिभाइसबाट जोडिनुपर्छ, र बोटले खेल्न पाउँदैन; त्यो सिट खाली राख्नुहोस्

## Finding a table, and why a guest is not at one

nearby-table =
    { $access ->
        [private] { $size }, { part-seats }, निजी, आयोजक { $host }
       *[public] { $size }, { part-seats }, आयोजक { $host }
    }
part-seats =
    { $seats ->
        [0]
            { $phase ->
                [lobby] भरिएको
               *[playing] खेल चल्दै
            }
        [one] 1 सिट खाली
       *[other] { $seats } सिट खाली
    }
# The key "Host" is matched against the host's name, so it stays in English.
welcome =
    { $host ->
        [Host] स्वागत छ! आउनुहोस्, खेलौँ।
       *[other] { $host } ले तपाईंलाई खेल्न बोलाउनुभएको छ।
    }
welcome-seats =
    { $seats ->
        [0] सबै सिट भरिएका छन्।
        [one] 1 सिट खाली छ।
       *[other] { $seats } सिट खाली छन्।
    }
failure-unknown-name = त्यो नामको कम्प्युटर भेटिएन; हिज्जे जाँच्नुहोस्, वा आयोजकको स्क्रिनमा देखिने नम्बर प्रयोग गर्नुहोस्
failure-nobody-there = त्यहाँ कोही छैन; ठेगाना र पोर्ट ठीक छ कि छैन, र आयोजकको टेबल खुला छ कि छैन, हेर्नुहोस्
failure-unreachable = यहाँबाट त्यो कम्प्युटरसँग सम्पर्क हुन सकेन; ठेगाना जाँच्नुहोस्, र दुवै जना एउटै नेटवर्कमा भएको पक्का गर्नुहोस्
failure-unreachable-or-not-allowed = त्यो कम्प्युटरसँग सम्पर्क हुन सकेन; System Settings > Privacy & Security > Local Network मा आफ्नो टर्मिनललाई अनुमति दिनुहोस्, र ठेगाना जाँच्नुहोस्
failure-no-answer = जवाफ आएन; आयोजकको फायरवालले dots लाई रोकेको हुन सक्छ, वा तपाईंहरू फरक नेटवर्कमा हुनुहुन्छ होला
failure-not-a-table = जवाफ त आयो, तर dots को टेबलको जस्तो होइन; पोर्ट जाँच्नुहोस्, र आयोजकको प्रोग्राम रोकिएको छ कि हेर्नुहोस्
failure-older-host = आयोजकको dots पुरानो छ, उहाँले अपडेट गर्नुपर्छ; ब्राउजरबाट भने लिङ्क खोलेर जोडिन सकिन्छ
failure-newer-host = आयोजकको dots नयाँ छ, आफ्नो अपडेट गर्नुहोस्; ब्राउजरबाट भने लिङ्क खोलेर जोडिन सकिन्छ
failure-other-key = त्यो ठेगानामा अर्कै कम्प्युटर छ, वा आयोजकको साँचो फेरिएको छ, त्यसैले केही पठाइएन; आयोजकसँग नयाँ लिङ्क माग्नुहोस्
failure-link-lost = सम्पर्क टुट्यो; फेरि प्रयास गर्नुहोस्
failure-other-table = त्यो ठेगानामा अर्कै टेबल खुलेकाले तपाईंको टेबल अब छैन; नयाँ टेबलमा बस्न फेरि जोडिनुहोस्
failure-illegal-game = आयोजकबाट नियम नमिल्ने खेल आएकाले तपाईं बाहिरिनुभयो; नियम मिल्ने धर्को तपाईंको रेकर्डमा रहन्छन्
failure-full = टेबल भरिएको छ; हेर्नुहोस्, वा आयोजकलाई सिट खाली गर्न भन्नुहोस्
failure-no-room-to-watch = टेबलमा अब थप दर्शक अटाउँदैनन्; पछि फेरि प्रयास गर्नुहोस्
failure-code-needed = यो टेबल निजी हो; आयोजकसँग कोड माग्नुहोस्
failure-wrong-code = कोड मिलेन; आयोजकलाई फेरि सोध्नुहोस्
failure-too-many-guesses = धेरै पटक गलत कोड हालियो; एक मिनेट पर्खेर फेरि प्रयास गर्नुहोस्
failure-bad-name = टेबलमा त्यो नाम राख्न मिल्दैन; 1 देखि 32 अक्षरसम्मको नाम छान्नुहोस्
failure-removed = आयोजकले तपाईंको सिट खाली गर्नुभयो
failure-kept-out = आयोजकले तपाईंलाई यो टेबलबाट हटाउनुभएको छ; हेर्न मिल्छ, तर फेरि बस्न मिल्दैन
failure-replaced = तपाईंको सिट अर्को विन्डो वा डिभाइसबाट लिइएको छ
failure-too-fast = छिटोछिटो धेरै कुरा पठाएकाले टेबलले तपाईंलाई हटायो; फेरि जोडिनुहोस्
failure-closed = आयोजकले टेबल बन्द गर्नुभयो
failure-is-a-room = त्यो हलको ठेगाना हो, त्यहाँको कुनै टेबलको होइन
failure-not-a-room = त्यो एउटा टेबल मात्र हो, हल होइन; हल dots serve ले खोलिन्छ

## A room

nearby-room =
    { $access ->
        [private] टेबलहरू भएको हल, निजी
       *[public] टेबलहरू भएको हल
    }
room-table =
    { $progress ->
        [empty] { $size } · कोही बसेको छैन
        [not-started] { $size } · सुरु भएको छैन · { $players }
        [over] { $size } · सकियो · { $players }
       *[playing] { $size } · { $players }
    }
room-no-such-table = यो लिङ्कमा कुनै टेबल छैन। टेबल बन्द गरिएको, धेरै बेर त्यसै छोडिएको, वा लिङ्क अधुरो भएको हुन सक्छ
room-code-needed = यो हल निजी हो; सञ्चालकसँग कोड माग्नुहोस्
room-wrong-code = त्यो हलको कोड होइन; सञ्चालकलाई फेरि सोध्नुहोस्
room-bad-plan = हलमा त्यस्तो टेबल खोल्न मिल्दैन
room-disk-failed = हलले अहिले आफ्नो डिस्क चलाउन सकेन; सञ्चालकलाई भन्नुहोस्
room-unsaved = हलले अहिले सेभ गर्न सकेन, फेरि कोसिस गर्दै छ। सञ्चालकलाई भन्नुहोस्
room-removed = सञ्चालकले तपाईंलाई हलबाट हटाउनुभयो
room-bad-name = हलमा त्यो नाम चल्दैन; 1 देखि 32 अक्षरको नाम छान्नुहोस्
room-finished = { $name }, प्रतियोगिता सकियो। खेल्नुभएकोमा धन्यवाद!
room-ready = { $name }, तपाईं जोडिनुभयो। यहीँ बस्नुहोस्, राउन्ड सुरु भएपछि तपाईंको खेल आफैँ खुल्छ।
room-sitting-out = { $name }, तपाईं विश्राममा हुनुहुन्छ, त्यसैले राउन्डमा तपाईंको जोडी मिलाइँदैन।
room-playing = { $name }, राउन्ड { $round } मा तपाईंको खेल चल्दै छ।
room-bye = { $name }, राउन्ड { $round } मा तपाईंले बाई पाउनुभयो: नखेलीकनै जितको अङ्क। अर्को राउन्ड पर्खनुहोस्।
room-namesake = यहाँ यही नामको अर्को खेलाडी पनि भएकाले तपाईंको नाम { $name } भयो। चाहे थर थप्न सक्नुहुन्छ
room-own-standing = तपाईंको स्थान: { $people } जनामा { $place }, { $points } अङ्कसहित
room-standings =
    { $stage ->
        [final] अन्तिम अङ्कतालिका
        [earlier] अङ्कतालिका
       *[going] अङ्कतालिका, राउन्ड { $round }
    }
room-scoring = जित वा बाईको 2 अङ्क, र बराबरीको 1। अङ्क बराबर भए पहिले विपक्षीहरूको अङ्क, त्यसपछि जितेका खेल हेरिन्छ।
room-someone-removed = (हटाइएको)
room-game =
    { $result ->
        [first] { $first } ले { $second } लाई हराउनुभयो
        [second] { $second } ले { $first } लाई हराउनुभयो
        [draw] { $first } र { $second } बराबर
        [void] { $first } विरुद्ध { $second }, गनिएन
        [bye] { $first } लाई बाई
        [void-bye] { $first } को बाई गनिएन
       *[going] { $first } विरुद्ध { $second }
    }
room-game-in-round = राउन्ड { $round }: { $game }
room-address-limit =
    { $what ->
        [connections] तपाईंको नेटवर्कबाट एकैचोटि धेरै सम्पर्क भइरहेको छ; केही ट्याब बन्द गर्नुहोस्, वा एकछिनपछि प्रयास गर्नुहोस्
        [visitors] तपाईंको नेटवर्कबाट धेरै जना आइसके; दस मिनेटपछि फेरि प्रयास गर्नुहोस्
        [tables] तपाईंको नेटवर्कबाट धेरै टेबल खुलेका छन्; केही खेल सक्नुहोस्, वा पछि फेरि प्रयास गर्नुहोस्
       *[searches] कोच तपाईंको नेटवर्कका अरू खेलमा व्यस्त छ; एकछिनपछि फेरि प्रयास गर्नुहोस्
    }
room-limit =
    { $what ->
        [tables] हलमा अब थप टेबल अटाउँदैन; पछि फेरि प्रयास गर्नुहोस्
        [searches] कोच अरू खेलमा व्यस्त छ; एकछिनपछि फेरि प्रयास गर्नुहोस्
       *[other] हल भरिएको छ; पछि फेरि प्रयास गर्नुहोस्
    }

## The computer, and bots

unnamed-player = खेलाडी { $number }
level-name =
    { $level ->
        [1] सजिलो
        [5] सामान्य
        [8] कठिन
        [12] मास्टर
       *[other] तह { $level }
    }
level-knows =
    { $level ->
        [1] पाएजति कोठा लिन्छ, नत्र जहाँ पायो त्यहीँ कोर्छ।
        [2] एकैचोटि धेरै कोठा दिनबाट जोगिन्छ, तर दुई-चार वटा त दिइरहन्छ।
        [3] कोठाको तेस्रो धर्को कोर्नु हुँदैन भन्ने जान्दछ, तर प्रायः झुक्किन्छ।
        [4] प्रायः सुरक्षित धर्को कोर्छ, तर गलत साङ्लो खोल्न सक्छ।
        [5] भएसम्म सुरक्षित धर्को कोर्छ, अनि सकेसम्म थोरै कोठा दिन्छ।
        [6] डबल-क्रस सिकेको छ, तर कहिलेकाहीँ बिर्सन्छ।
        [7] अन्तिम केही सुरक्षित धर्को गन्छ, र प्रायः डबल-क्रस सम्झन्छ।
        [8] साङ्लो र डबल-क्रस जान्दछ, र खेलको अन्त्य हिसाब गर्छ।
        [9] खेलको अन्त्य “कठिन” ले भन्दा एक-दुई धर्को अगावै देख्छ।
        [10] खेलको बीचदेखि नै साङ्लोमा पकड जमाउन लड्छ।
        [11] कापी धेरैजसो खाली छँदै साङ्लोको योजना बनाउँछ, र त्यसका लागि कोठा त्याग्छ पनि।
       *[12] कापीको आकारले दिएसम्म अचुक खेल्छ। खाली 4×4 बाट सुरु गर्दा कहिल्यै हार्दैन।
    }
bot-no-command = { $name } लाई चलाउने कमान्ड चाहिन्छ
bot-set-up-position = { $name } बोट हो, र बोटलाई पहिल्यै मिलाइएको अवस्थाबाट खेलाउन मिल्दैन
bot-cannot-start = { $name } सुरु हुन सकेन। { $program } चलाउँदा यस्तो आयो: { $cause }
bot-not-found = { $name } सुरु हुन सकेन: { $program } नामको प्रोग्राम छैन
bot-not-a-program = { $name } सुरु हुन सकेन: { $program } फाइल हो, तर प्रोग्राम होइन। त्यसलाई चलाउने प्रोग्राम अगाडि लेख्नुहोस्, जस्तै: python3 bot.py
bot-in-this-folder = { $name } सुरु हुन सकेन। यही फोल्डरको प्रोग्रामका लागि ./{ $program } लेख्नुहोस्
bot-ended = { $name } जवाफ नदिई बन्द भयो, स्टाटस { $status }
bot-ended-saying = { $name } जवाफ नदिई बन्द भयो। त्यसले अन्तिममा भनेको: { $row }
bot-stopped = जवाफ दिनुअघि नै { $name } लाई रोकियो
bot-silent = { $name } ले { $seconds } सेकेन्डभित्र { $awaited } भनेन। या त त्यो अड्किएको छ, या आफ्नो आउटपुट flush गर्दैन
bot-not-flushed = { $name } ले आफ्नो आउटपुट flush गर्दैन, त्यसैले त्यसको { $awaited } आइपुगेन। Python मा flush=True राखेर print गर्नुहोस्
bot-refused = { $name } को जवाफ: { $row }
bot-not-a-line = { $name } ले { $answer } भन्यो, जुन a1-b1 जस्तो धर्को होइन
bot-illegal = { $name } ले नियम नमिल्ने धर्को कोर्न खोज्यो: { $cause }

## Saving and hosting

warning-not-saved = सेभ भएन: { $cause } ({ $path })
warning-no-extra-copy = थप प्रतिलिपि राखिएको छैन। { $cause }
warning-not-counted = यो नतिजा गनिएन। { $cause }
warning-misread = रेकर्डको केही भाग पढ्न सकिएन। { $cause }
warning-about-the-file = यो फाइलबारे: { $notes }
warning-not-locked = यो खेल लक गर्न सकिएन, त्यसैले यसलाई एकै समयमा अर्को dots मा नखोल्नुहोस्
warning-nobody-can-join = कोही पनि जोडिन सक्दैन: { $cause }
warning-port-taken = पोर्ट { $port } अहिले खाली छैन, त्यसैले पाहुनाहरू नयाँ ठेगानामा फेरि जोडिनुपर्छ
saving-works-again = फेरि सेभ हुन थाल्यो
farewell-saved-as = { $path } मा सेभ भयो
farewell-resume = सेभ भयो। खेल जारी राख्न: dots resume
farewell-not-saved = खेल सेभ गर्न सकिएन।

## The coach: why a line is good

part-next-player =
    { $players ->
        [2] विपक्षी
       *[other] पछिको खेलाडी
    }
# Ends its sentence, and includes the "must".
part-forced-gift =
    { $gift ->
        [last-box] अन्तिम कोठा दिनैपर्छ
        [chain] { SPELL($size) } वटा कोठाको साङ्लो खोल्नैपर्छ
        [loop] { SPELL($size) } वटा कोठाको घेरा खोल्नैपर्छ
       *[at-least]
            { $size ->
                [one] कम्तीमा एउटा कोठा दिनैपर्छ
               *[other] कम्तीमा { SPELL($size) } वटा कोठा दिनैपर्छ
            }
    }
advice-takes =
    { $boxes ->
        [one] यो कोठा लिनुहोस्, अनि फेरि कोर्नुहोस्।
       *[other] यहाँ { part-boxes } लिन मिल्छ।
    }
advice-takes-then-leaves = यो कोठा लिनुहोस्, तर सबै होइन: अन्तिम { part-boxes } छोड्नुहोस्।
advice-leaves = { part-boxes } छोड्नुहोस्, ताकि त्यसपछिको धर्को तपाईंले कोर्नु नपरोस्।
advice-leaves-and-forces = { part-boxes } छोड्नुहोस्: अनि { part-next-player }ले { part-forced-gift }।
advice-last-safe = यसपछि सुरक्षित धर्को बाँकी रहँदैन: { part-next-player }ले { part-forced-gift }।
advice-sets-count =
    { $parity ->
        [odd] यो सुरक्षित धर्कोले लामो साङ्लोको सङ्ख्या { $chains } बनाउँछ, र तपाईंलाई बिजोर सङ्ख्या चाहिन्छ।
       *[even] यो सुरक्षित धर्कोले लामो साङ्लोको सङ्ख्या { $chains } बनाउँछ, र तपाईंलाई जोर सङ्ख्या चाहिन्छ।
    }
advice-safe =
    { $lines ->
        [one] यसले कुनै कोठा दिँदैन, र एउटा सुरक्षित धर्को बाँकी रहन्छ।
       *[other] यसले कुनै कोठा दिँदैन, र { SPELL($lines) } वटा सुरक्षित धर्को बाँकी रहन्छ।
    }
advice-splits-pair = यो जोडी बीचको धर्को कोरेर दिनुहोस्, ताकि विपक्षीले तपाईंलाई नै फर्काउन नसकोस्।
advice-gives-least = कुनै धर्को सुरक्षित छैन, र यसले सबैभन्दा थोरै दिन्छ: { part-boxes }।
advice-sacrifices = अर्को धर्कोले थोरै दिने भए पनि यसले जानीजानी { part-boxes } दिन्छ।

## The coach: hints and chains

part-result =
    { $result ->
        [win] { $margin } कोठाले जित
        [loss] { $margin } कोठाले हार
       *[tie] बराबरी
    }
hint-thinking = सुझाव सोच्दै…
hint-guess = यो अनुमान हो, प्रमाणित होइन।
hint-plan =
    { $plan ->
        [control] यो पकडका लागि हो: लामो साङ्लो { part-parity } सङ्ख्यामा भए विपक्षीले खोल्नुपर्छ।
        [cheap-control] तपाईंलाई लामो साङ्लो { part-parity } सङ्ख्यामा चाहिन्छ, तर नपाइन सक्छ। त्यसैले यसले पकडको मोल घटाउन खोज्छ।
       *[no-long-chain] लामो साङ्लो बनेमा तपाईंलाई ती { part-parity } सङ्ख्यामा चाहिन्छ। यसले एउटै पनि बन्न नदिन खोज्छ, ताकि छोटा साङ्लोले नतिजा तय गरून्।
    }
part-parity =
    { $parity ->
        [odd] बिजोर
       *[even] जोर
    }
hint-proven = प्रमाणित: दुवैले उत्तम खेलेमा { part-result } हुन्छ।
line-is-safe = { $line } सुरक्षित छ
line-gives = { $line } कोर्दा { part-boxes } गुम्छ
line-claims = { $line } कोर्दा { part-boxes } पाइन्छ
chains-safe-lines =
    { $lines ->
        [0] सुरक्षित धर्को बाँकी छैन
        [one] 1 सुरक्षित धर्को बाँकी
       *[other] { $lines } सुरक्षित धर्को बाँकी
    }
chains-long =
    { $count ->
        [0] लामो साङ्लो छैन
        [one] 1 लामो साङ्लो
       *[other] { $count } वटा लामो साङ्लो
    }
chains-none-yet = लामो साङ्लो अझै बनेको छैन
chains-loops =
    { $count ->
        [one] 1 घेरा
       *[other] { $count } वटा घेरा
    }
chains-short =
    { $count ->
        [one] 1 छोटो साङ्लो
       *[other] { $count } वटा छोटो साङ्लो
    }
chains-wanted =
    { $parity ->
        [odd] तपाईंलाई लामो साङ्लो बिजोर सङ्ख्यामा चाहिन्छ।
       *[even] तपाईंलाई लामो साङ्लो जोर सङ्ख्यामा चाहिन्छ।
    }

## The coach: what comes of a line, with best play

# A postposition follows directly. It is joined to तपाईं, but stands apart from a name, which may be
# in Latin letters. No verb agrees with it.
why-person =
    { $who ->
        [you] तपाईं
       *[other] { $name }{ " " }
    }
why-lead =
    { $when ->
        [first] { $line } पछि
        [first-later] { $line } को केही धर्कोपछि
        [next] त्यसपछि
       *[later] पछि गएर
    }
why-these-boxes =
    { $shaded ->
        [yes]
            { $boxes ->
                [one] यो 1 कोठा
               *[other] यी { $boxes } कोठा
            }
       *[no] { $boxes } कोठा
    }
why-only-run =
    { $kind ->
        [loop] { $boxes } कोठाको घेरा
       *[chain] { $boxes } कोठाको साङ्लो
    }
why-last-boxes = अन्तिम { $boxes } कोठा
why-safe = { $line } ले कुनै कोठा दिँदैन।
why-gives = { $line } ले { $other }लाई { $these } लिन दिन्छ।
why-leaves = { $line } ले { $these } { $other }लाई छोड्छ।
why-gets-back = { $line } ले { $these } खोल्छ, र { $other }बाट { $own } वटा फिर्ता आउँछ।
why-takes = { $line } ले { $these } लिन्छ।
why-takes-some = { $line } ले { $these }मध्ये { $own } लिन्छ, र { $others } छोड्छ।
why-trade =
    { $boxes ->
        [0] { $lead } कुनै छोटो साङ्लोको साटासाट हुँदैन।
       *[other] { $lead } छोटो साङ्लोको साटासाटमा { $mover }लाई { $own } र { $other }लाई { $others } कोठा पर्छ।
    }
part-one-run =
    { $kind ->
        [chain]
            { $count ->
                [one] लामो साङ्लो
               *[other] { $count } लामो साङ्लोमध्ये एउटा
            }
        [loop]
            { $count ->
                [one] घेरा
               *[other] { $count } घेरामध्ये एउटा
            }
       *[either] लामो साङ्लो वा घेरा
    }
why-opens-all = { $lead } { $run } { $opener }ले खोल्नुपर्छ।
why-opens-one =
    { $forced ->
        [yes] { $lead } { $opener }ले { part-one-run } खोल्नुपर्छ, र { $last }मध्ये { $own } वटा { $mover }लाई पर्छ।
       *[no] { $lead } { $opener }ले { part-one-run } खोल्नु नै बेस हुन्छ, र { $last }मध्ये { $own } वटा { $mover }लाई पर्छ।
    }
why-no-ending = { $lead } खोल्नुपर्ने लामो साङ्लो बाँकी रहँदैन।
why-no-reason = यहाँबाट कुनै कारण देखिँदैनथ्यो: खेल्दै जाँदा मात्र देखिन्छ।
why-heading = दुवै धर्को, र त्यसपछिको उत्तम खेल
why-heading-deep = यति परसम्म लामो खोजले मात्र देख्छ
account-control =
    { $who ->
        [you] पकड तपाईंको
       *[other] पकड { $name } को
    }
account-so-far = अहिलेसम्म
account-at-once = तुरुन्तै
account-traded = छोटो साङ्लोको साटासाट
account-chains = { $lengths } कोठाको साङ्लो
account-loops = { $lengths } कोठाको घेरा
account-last-boxes = { why-last-boxes }
account-score = अन्तिम अङ्क

## The coach: who is ahead

outlook-result =
    { $result ->
        [tie] बराबरी हुन्छ
       *[other] { $margin } कोठाले { $name } को जित हुन्छ
    }
outlook-proven = दुवैले उत्तम खेलेमा { $result }।
outlook-estimated = मास्टरको अनुमान: { $name } को जित हुने सम्भावना { $percent }%।
outlook-estimated-tie = मास्टरको अनुमान: बराबरी हुने सम्भावना { $percent }%।
analysis-guess = मास्टरले भए { $line } कोर्थ्यो। यो अनुमान हो, प्रमाणित होइन।

## The coach: terms

term-safe-line = कुनै कोठाको तेस्रो भुजा नबन्ने धर्को।
    .name = सुरक्षित धर्को
    .stems = सुरक्षित
term-chain = गल्लीजस्तै जोडिएका, दुई-दुई भुजा कोरिएका कोठा। यसमा एउटा धर्को कोरेपछि अर्को खेलाडीले सबै लिन पाउँछ।
    .name = साङ्लो
    .stems = साङ्ल
term-long-chain = तीन वा बढी कोठाको साङ्लो।
    .name = लामो साङ्लो
    .stems = लामो साङ्लो, लामा साङ्ल, ~कोठाको साङ्लो
term-short-chain = एक वा दुई कोठाको साङ्लो। दुई कोठाकोलाई जोडी भनिन्छ।
    .name = छोटो साङ्लो
    .stems = छोटो साङ्लो, छोटा साङ्ल, जोडी
term-loop = दुवै छेउ जोडिएको साङ्लो।
    .name = घेरा
    .stems = घेरा
term-junction = तीन वा चार भुजा खुला भएको कोठा, जहाँ साङ्लोहरू भेटिन्छन्।
    .name = दोबाटो
    .stems = दोबाटो
term-open = साङ्लो वा घेरामा पहिलो धर्को कोरेर त्यसका कोठा अर्को खेलाडीलाई दिनु।
    .name = खोल्नु
    .stems = खोल
term-double-cross = साङ्लोका अन्तिम दुई, वा घेराका चार कोठा फर्काउनु, ताकि अर्को साङ्लो विपक्षीले खोल्नुपरोस्।
    .name = डबल-क्रस
    .stems = डबल-क्रस, फर्का, फिर्ता, ~छोड्
term-control = लामा साङ्लो आफ्ना लागि खोलिने अवस्था। डबल-क्रसले यसलाई जोगाउँछ।
    .name = पकड
    .stems = पकड
term-trade = सुरक्षित धर्को सकिएपछि खेलाडीहरूले सानोबाट सुरु गरी पालैपालो छोटा साङ्लो एकअर्कालाई दिनु।
    .name = साटासाट
    .stems = साटासाट
term-count = लामो साङ्लोको सङ्ख्या जोर छ कि बिजोर, त्यसैले पकड कसको हुने तय गर्छ।
    .name = जोर-बिजोर
    .stems = जोर, बिजोर
term-sacrifice = जोर-बिजोर बदल्न, सुरक्षित धर्को छँदाछँदै जानीजानी एक-दुई कोठा दिनु।
    .name = त्याग
    .stems = त्याग, ~जानीजानी
term-best-play = दुवै खेलाडीले हरेक पालोमा सबैभन्दा राम्रो धर्को कोर्नु। कोचका नतिजा यसैमा आधारित छन्।
    .name = उत्तम खेल
    .stems = उत्तम, ~हुन्थ्यो, ~बेस
term-blunder = नतिजा बदल्ने, वा तीन वा बढी कोठा गुमाउने गल्ती।
    .name = ठूलो गल्ती
    .stems = ठूलो गल्ती
term-slip = एक-दुई कोठा गुमाउने गल्ती।
    .name = सानो चुक
    .stems = चुक
term-deep = लामो खोजले मात्र देख्ने गल्ती। यसको दोष कसैलाई दिइँदैन।
    .name = गहिरो गल्ती
    .stems = गहिरो
term-accuracy = खेलाडीका छनोटमध्ये कति उत्तम थिए। गहिरो गल्ती र सित्तैमा पाइने कोठा गनिँदैनन्।
    .name = शुद्धता
    .stems = शुद्धता
term-estimate = केही प्रमाणित नभएको ठाउँमा मास्टरले गरेको अड्कल। यो गलत पनि हुन सक्छ।
    .name = अनुमान
    .stems = अनुमान

## The coach: a review

mistake-name =
    { $mistake ->
        [gave-away] सुरक्षित धर्को कोर्नुपर्नेमा कोठा दिइयो
        [wrong-chain] गलत साङ्लो खोलियो
        [pair-by-its-end] जोडी कोठा छेउबाट खोलियो
        [missed-double-cross] डबल-क्रसको मौका छुट्यो
        [handed-back-too-much] चाहिनेभन्दा धेरै कोठा फर्काइयो
        [missed-a-box] लिन मिल्ने कोठा छुट्यो
        [wrong-box-first] गलत क्रममा कोठा लिइयो
        [lost-the-count] लामो साङ्लोको जोर-बिजोर बिग्रियो
        [missed-sacrifice] कोठा त्याग्ने मौका छुट्यो
       *[weak-safe-line] गलत सुरक्षित धर्को छानियो
    }
review-result = { part-result }
part-grade =
    { $grade ->
        [blunder] ठूलो गल्ती
        [slip] सानो चुक
       *[deep] गहिरो गल्ती
    }
review-mistake = { part-grade }: { mistake-name }। पहिले { $before } हुन्थ्यो, अब { $after } हुन्छ।
review-chance = { $name } को { part-grade }: { mistake-name }। पहिले तपाईंको { $before } हुन्थ्यो, अब { $after } हुन्छ।
review-drawn = कोरिएको: { $line }।
review-better = अझ राम्रो: { $line }।
review-deep = यसको कारण कुनै मान्छेले देख्न सक्दैनथ्यो, त्यसैले दोष कसैलाई छैन।
review-more-than-the-gift = दिइएका कोठाले मात्र यो घाटा मिल्दैन: बाँकी खेल्दै जाँदा मात्र देखिन्छ।
review-seen-by = कम्प्युटर ({ $level }) ले यो देख्थ्यो।
review-best = योभन्दा राम्रो धर्को थिएन।
review-ended = अन्तिम धर्को। { $verdict }।
review-unproven = यही धर्को उत्तम थियो कि थिएन, कोचले पत्ता लगाएको छैन।
summary =
    { $deep ->
        [0] { $name }: शुद्धता { $percent }%; { $counts }।
       *[other] { $name }: शुद्धता { $percent }%; { $counts }; { $deep } गहिरो गल्ती।
    }
summary-blunders = { $count } ठूलो गल्ती
summary-slips = { $count } सानो चुक
summary-no-mistakes = ठूलो गल्ती वा सानो चुक छैन
review-gift = पछिको खेलाडीलाई { part-boxes } उपहार।
review-by-quick-start = यो धर्को “छिटो सुरु” ले कोरेको हो।
review-by-timer = यो धर्को टाइमरले कोरेको हो।
review-by-computer = यो धर्को खेलाडीको सट्टामा कम्प्युटरले कोरेको हो।
review-resigned =
    { $cause ->
        [timeout] यहाँ { $name } को समय सकियो।
        [absent] यहाँ { $name } ले खेल छोड्नुभयो।
       *[resigns] { $name } ले यहाँ हार मान्नुभयो।
    }
review-resigned-from = { review-resigned } दुवैले उत्तम खेलेको भए उहाँको { part-result } हुन्थ्यो।
review-no-turning-point = कुनै गल्तीले नतिजा बदलेन: दुवैले उत्तम खेल्दा पनि नतिजा यही हुन्छ।
review-no-turning-point-yet = प्रमाणित भएका धर्कोमा कुनै गल्तीले नतिजा बदलेन।
review-unproven-lines = धर्को 1 देखि { $lines } सम्म ठीक कि बेठीक, प्रमाणित भएन।
review-start =
    { $lines ->
        [0] कुनै धर्को कोरिएन
       *[other] { $lines } मध्ये पहिलो धर्कोभन्दा अघि
    }
review-line = धर्को { $number }/{ $lines }: { $name } को { $line }
review-turning-line = धर्को { $number }/{ $lines }, निर्णायक मोड: { $name } को { $line }
review-marked-line = धर्को { $number }, { $name } को { $line }।
review-turning-point = निर्णायक मोड।

## How to play

rule-draw = पालैपालो सँगैका दुई थोप्ला तेर्सो वा ठाडो धर्कोले जोड्नुहोस्। पालो छोड्न पाइँदैन।
    .name = कोर्ने
rule-claim = कोठाको चौथो भुजा कोरे त्यो तपाईंको हुन्छ, अरू तीन भुजा जसले कोरेको भए पनि।
    .name = कोठा लिने
rule-again = एउटा धर्कोले एक वा दुई कोठा लिए एउटा थप धर्को पाइन्छ, र त्यो कोर्नैपर्छ।
    .name = फेरि कोर्ने
rule-choose = कोठा लिनैपर्छ भन्ने छैन: त्यसलाई छोडेर अन्तै कोर्न पनि पाइन्छ।
    .name = रोज्ने
rule-win = सबै कोठा लिइसकेपछि सबैभन्दा धेरै कोठा हुनेले जित्छ। सबैभन्दा धेरै कोठा हुनेहरू बराबर भए संयुक्त रूपमा पहिलो हुन्छन्; सबै जना बराबर भए खेल बराबरी हुन्छ।
    .name = जित्ने
tip-third-sides = तपाईंले कोठाको तेस्रो भुजा कोरे त्यो कोठा पछिको खेलाडीले पाउँछ।
    .name = तेस्रो भुजा
tip-count-down = सुरक्षित धर्को सकिँदै जान्छन्। सकिएपछि जसको पालो पर्छ, उसले कोठा दिनैपर्छ।
    .name = उल्टो गन्ती
tip-give-little = दिनैपर्दा एक्ला कोठा र जोडी दिनुहोस्। लामो साङ्लो अन्तिमका लागि राख्नुहोस्।
    .name = थोरै दिने
tip-chains = साङ्लोमा जुनसुकै एउटा धर्को कोरे पनि पछिको खेलाडीले सबै कोठा लिन पाउँछ।
    .name = साङ्लो
tip-double-cross = लामो साङ्लो पाउँदा अन्तिम दुई कोठा छोडेर त्यसको पल्लो छेउमा धर्को कोर्नुहोस्। विपक्षीले ती दुई लिन्छ, अनि तपाईंका लागि अर्को साङ्लो खोल्नैपर्छ।
    .name = डबल-क्रस
tip-loops = घेरामा त्यसै गर्न चार कोठालाई दुई जोडी बनाएर छोड्नुपर्छ। खेलको अन्त्यतिर भने सबै लिँदा बढी फाइदा हुन सक्छ।
    .name = घेरा
tip-long-chains = दुई जना खेल्दा, सुरु गर्नेलाई लामो साङ्लो 4×4 र 6×6 मा बिजोर सङ्ख्यामा, अनि 3×3 र 5×5 मा जोर सङ्ख्यामा चाहिन्छ। घेरा गनिँदैन। यसले पकड दिलाउँछ, र पकडले प्रायः खेल जिताउँछ।
    .name = लामो साङ्लो
tip-three-or-four = पकड कसैको टिक्दैन। आफूपछिको खेलाडीलाई सकेसम्म थोरै दिनुहोस्।
    .name = तीन वा चार जना
tip-beyond-hard = बाँकी कुरा “सिक्ने” को दोस्रो कोर्समा छन्: जोडी, पकडको मोल, त्याग र खेलको सुरुवात।
    .name = “कठिन” भन्दा माथि

## The coach: lessons, drills and puzzles. They are only ever shown in a browser.

practice-about-course =
    { $course ->
        [first] हरेक पाठ कापीमै खेलिन्छ, र एक-दुई मिनेट लाग्छ।
       *[second] पहिलो कोर्स जानिसकेपछि, कठिनलाई जित्नका लागि।
    }
practice-about-drills = एउटै जुक्तिका दस वटा। मिलाउँदै जाँदा गाह्रो हुन्छन्, बिराउँदा सजिलो।
practice-todays-puzzle = आजको पहेली
practice-solved = { $count } वटा मिलाएको
practice-retry = धर्को { $number } बाट फेरि प्रयास
practice-trying-again = यहाँबाट मास्टरसँग खेल्नुहोस्, र अझ राम्रो धर्को खोज्नुहोस्। यो खेल राखिँदैन र गनिँदैन।
practice-course =
    { $course ->
        [first] पहिलो कोर्स
       *[second] दोस्रो कोर्स
    }
practice-course-done =
    { $course ->
        [first] पहिलो कोर्स सकियो: सिकेका सबै कुरा “कठिन” सँग खेलेर हेर्नुहोस्। “अर्को” थिचे दोस्रो कोर्स सुरु हुन्छ, जसले “कठिन” भन्दा माथिका कुरा सिकाउँछ।
       *[second] कोर्स सकियो। अब तह 10 तिर उक्लनुहोस्, हारेका खेलको समीक्षा गर्नुहोस्, र आफू झुक्किने कुराको अभ्यास गर्नुहोस्।
    }
practice-would-help = यो पाठ पढे फाइदा हुन्छ।
practice-drills-would-help = यसका दस वटा अभ्यास गरे फाइदा हुन्छ।
practice-final-boxes = अन्त्यमा { $boxes } मध्ये { $own } कोठा तपाईंको हुन्छ
practice-drill = अभ्यास { $number }/{ $drills }: { $idea }
practice-rung = कठिनाइ { $rung }/{ $rungs }
practice-drills-done = { $drills } वटा पूरा भए। अर्को सेट अहिले पुगेकै कठिनाइबाट सुरु हुन्छ।
practice-idea = { $name }। { $idea }
practice-leading-in = अहिलेसम्मको खेल हेर्नुहोस्
practice-reading = पढेर अघि बढ्नुहोस्
practice-counting = सङ्ख्या बताउनुहोस्
practice-miscounted = { $answer } होइन। फेरि गन्नुहोस्
practice-working-trade = छोटा साङ्लो यो क्रममा दिइन्छन्: { $lengths }। पहिलो कोचले पाउँछ, दोस्रो तपाईंले, अनि यसरी नै पालैपालो।
practice-worked-out = { $working } उत्तर { $answer } आउँछ।
practice-working-control = हरेक लामो साङ्लोबाट 4 र हरेक घेराबाट 8 घटाउनुहोस्, अनि अन्तिमका लागि { $bonus } जोड्नुहोस्: { $sum }।
practice-lesson =
    { $steps ->
        [1] पाठ { $number }/{ $lessons }: { $title }
       *[other] पाठ { $number }/{ $lessons }: { $title } · चरण { $step }/{ $steps }
    }
practice-difficulty =
    { $difficulty ->
        [gentle] सरल
        [tricky] झुक्याउने
       *[fiendish] निकै गाह्रो
    }
practice-puzzle = { practice-difficulty } पहेली
practice-daily = { $date } को पहेली
practice-mistake = तपाईंकै एउटा खेलबाट
practice-puzzle-task = यहाँबाट जित्न सकिन्छ, तर झट्ट देखिने धर्कोले जिताउँदैन।
practice-puzzle-moral = यसले जिताउँछ।
practice-daily-done = यसले जिताउँछ, र आजको पहेली पूरा भयो। भोलि नयाँ आउँछ। अहिले यस्तै पहेली थप खेल्न “अर्को” थिच्नुहोस्।
practice-mistake-task = खेल यहीँबाट पल्टिएको थियो। त्यति बेला कोरेकोभन्दा राम्रो धर्को खोज्नुहोस्।
practice-mistake-moral = यो अझ राम्रो हो।
practice-your-turn = तपाईंको पालो
practice-play-on = यहाँसम्म ठीक छ। अब सकेसम्म धेरै कोठा पाउने गरी खेल्नुहोस्।
practice-right = मिल्यो! अब के हुन्छ, हेर्नुहोस्
practice-wrong = अब के हुन्छ, हेर्नुहोस्
practice-wrong-detail = त्यो धर्को मिलेन। त्यसले कति घाटा हुन्छ, हेर्नुहोस्।
practice-failed = अलि मिलेन
practice-failed-detail = यसरी अन्त्यमा तपाईंको अङ्क बढीमा { $got } हुन्छ, जबकि { $best } हुन सक्थ्यो।
practice-passed = स्याबास
practice-player =
    { $place ->
        [0] तपाईं
        [1]
            { $players ->
                [2] कोच
               *[other] दोस्रो
            }
        [2] तेस्रो
       *[other] चौथो
    }

lesson-drawing = धर्को कोर्ने, र थप पालो
    .name = कोठा लिने
    .idea = तीन भुजा भएको कोठा चौथो कोर्नेले पाउँछ। त्यसैले हरेक धर्को कोर्नुअघि त्यस्तो कोठा खोज्नुहोस्।
    .drill = कतै कोठा लिन मिल्छ। खोज्नुहोस्, र सबै लिनुहोस्।
    .task-1 = बायाँको कोठाको चौथो भुजा मात्र कोर्न बाँकी छ। त्यो खाली भुजा छुनुहोस्, त्यहाँ धर्को कोरिन्छ। कोठा बन्द गरेपछि फेरि कोर्न पाइन्छ, त्यसैले दुवै कोठा बन्द गर्नुहोस्।
    .moral-1 = चौथो भुजा जसले कोर्छ, कोठा उसैको हुन्छ। अनि उसले अर्को धर्को कोर्नैपर्छ।
lesson-third-sides = तेस्रो भुजा
    .name = सुरक्षित धर्को
    .idea = सुरक्षित धर्को भएसम्म तेस्रो भुजा नकोर्नुहोस्।
    .drill = कुनै कोठा नदिने धर्को एउटा मात्र छ। त्यो खोज्नुहोस्।
    .task-1 = तपाईंले कोठाको तेस्रो भुजा कोरे विपक्षीले चौथो कोर्न पाउँछ। कुनै कोठाको तेस्रो भुजा नबन्ने धर्कोलाई सुरक्षित धर्को भनिन्छ। यहाँ त्यस्तो एउटा मात्र छ, खोज्नुहोस्।
    .moral-1 = त्यो अन्तिम सुरक्षित धर्को थियो, त्यसैले विपक्षीले तपाईंलाई कोठा दिनैपर्‍यो।
lesson-giving-least = सकेसम्म थोरै दिने
    .name = सकेसम्म थोरै दिने
    .idea = सुरक्षित धर्को सकिएपछि सबैभन्दा सानो साङ्लो पहिले दिनुहोस्।
    .drill = कुनै धर्को सुरक्षित छैन। सकेसम्म थोरै दिनुहोस्।
    .task-1 = सुरक्षित धर्को बाँकी छैन, त्यसैले केही न केही दिनैपर्छ। सकेसम्म थोरै दिनुहोस्।
    .moral-1 = विपक्षीले एउटा कोठा पायो। तर फेरि कोर्नुपर्ने भएकाले तपाईंलाई पाँच वटा दिनैपर्‍यो।
lesson-chains = साङ्लो
    .name = अन्तिम सुरक्षित धर्को
    .idea = एउटै सुरक्षित धर्कोले अरू सबैलाई असुरक्षित बनाउन सक्छ। अनि विपक्षीलाई एउटै पनि बाँकी रहँदैन।
    .drill = केही धर्को सुरक्षित छन्। तीमध्ये यस्तो कोर्नुहोस्, जसपछि विपक्षीलाई एउटै पनि बाँकी नरहोस्।
    .task-1 = दुई-दुई भुजा कोरिएका कोठा गल्लीजस्तै जोडिए साङ्लो बन्छ। विपक्षीले भर्खरै यो साङ्लोमा धर्को कोरेको छ। यसका सबै कोठा लिनुहोस्।
    .moral-1 = साङ्लोमा जहाँ एउटा धर्को कोरे पनि त्यो खोलिन्छ, र सबै कोठा गुम्छन्। तीन वा बढी कोठा भएकोलाई लामो साङ्लो भनिन्छ।
    .task-2 = यहाँ एउटा मात्र सुरक्षित धर्को बाँकी छ, बन्नै लागेको साङ्लोको बीचमा। त्यो खोज्नुहोस्, ताकि साङ्लो विपक्षीले खोल्नुपरोस्।
    .moral-2 = सुरक्षित धर्को एक-एक गर्दै घट्छन्। ती सकिँदा कसको पालो पर्छ, मुख्य कुरा त्यही हो।
lesson-double-cross = डबल-क्रस
    .name = डबल-क्रस
    .idea = साङ्लोका अन्तिम दुई कोठा छोड्नुहोस्, अनि अर्को साङ्लो विपक्षीले खोल्नुपर्छ।
    .drill = तपाईंका लागि साङ्लो खोलिएको छ। जति लिनु ठीक हो त्यति लिनुहोस्, र पकड जोगाउनुहोस्।
    .task-1 = तलको साङ्लो तपाईंकै हो। तर तीनै कोठा लिए ठूलो साङ्लो तपाईंले खोल्नुपर्छ। त्यसैले एउटा कोठा मात्र लिनुहोस्। अनि दुई कोठा छोडेर तल्लो लहरको पल्लो छेउमा धर्को कोर्नुहोस्।
    .moral-1 = डबल-क्रस भनेको यही हो: दुई कोठा फर्काउनुहोस्, अनि अर्को साङ्लो विपक्षीले खोल्नुपर्छ।
    .task-2 = चार-चार कोठाका तीन वटा साङ्लो छन्। अन्तिम साङ्लोबाहेक हरेकमा पछिल्ला दुई कोठा छोड्नुहोस्।
    .moral-2 = हरेक साङ्लो तपाईंकै लागि खोलियो। यसैलाई पकड हुनु भनिन्छ।
    .task-3 = यो जुक्ति विपक्षीलाई पनि थाहा छ। बायाँतिरको जोडी कोठा डबल-क्रस गर्नै नमिल्ने गरी दिनुहोस्।
    .moral-3 = जोडीलाई बीचबाट काट्नुहोस्। छेउबाट खोले विपक्षीले तपाईंलाई नै फर्काउन सक्छ।
lesson-loops = घेरा
    .name = घेरा फर्काउने
    .idea = चार कोठालाई दुई जोडी बनाएर छोड्नुहोस्, अनि त्यसपछि खोल्ने पालो विपक्षीको हुन्छ।
    .drill = घेरामा जस्तै दुवै छेउबाट कोठा लिन मिल्छ। जति लिनु ठीक हो त्यति लिनुहोस्, र पकड जोगाउनुहोस्।
    .task-1 = दुवै छेउ जोडिएको साङ्लोलाई घेरा भनिन्छ। बायाँतिरको घेरा खोलिएको छ। पकड जोगाउन यसका चार कोठामध्ये एउटै पनि नलिनुहोस्: तिनलाई दुई जोडीमा काट्ने धर्को कोर्नुहोस्।
    .moral-1 = घेरा फर्काउँदा दुई होइन, चार कोठा गुम्छन्। यहाँ त्यसको बदलामा तपाईंले छ वटा पाउनुभयो।
    .task-2 = घेरा उही हो, तर त्यसपछि एउटा जोडी मात्र बाँकी छ। के अब पनि पकडका लागि चार कोठा दिनु ठीक होला?
    .moral-2 = पहिले गन्नुहोस्। थोरै मात्र बाँकी छ भने सबै लिनुहोस्।
lesson-long-chain-rule = लामो साङ्लोको नियम
    .name = लामो साङ्लोको नियम
    .idea = लामो साङ्लो कसले खोल्नुपर्छ भन्ने कुरा तिनको सङ्ख्या जोर छ कि बिजोर, त्यसैले तय गर्छ।
    .drill = पकड दिलाउने सुरक्षित धर्को कोर्नुहोस्। “साङ्लो” बटनले लामो साङ्लोहरू देखाउँछ, र तपाईंलाई जोर चाहिन्छ कि बिजोर, त्यो पनि बताउँछ।
    .task-1 = पहिलो लामो साङ्लो जसले खोल्नुपर्छ, प्रायः उसैले हार्छ। त्यो को हो भन्ने लामो साङ्लोको सङ्ख्याले तय गर्छ। यो लहरमा लामो साङ्लो एउटा पनि बन्न सक्छ, दुई वटा पनि। यसलाई तीन-तीन कोठाका दुई साङ्लोमा काट्नुहोस्।
    .moral-1 = दुई वटा लामो साङ्लो भएकाले विपक्षीको पालोमा सुरक्षित धर्को बाँकी रहेन, र उसले एउटा खोल्नुपर्‍यो। साङ्लो एउटा मात्र भएको भए तपाईंले खोल्नुपर्थ्यो।
    .task-2 = लहर उही हो, तर एउटा धर्को बढी कोर्न बाँकी भएकाले पालो उल्टियो: अब तपाईंलाई एउटा मात्र लामो साङ्लो चाहिन्छ। यस्तो सुरक्षित धर्को कोर्नुहोस्, जसपछि लहरलाई दुई भागमा काट्न नमिलोस्।
    .moral-2 = यसरी एक खेलाडीलाई लामो साङ्लो बिजोर सङ्ख्यामा चाहिन्छ, अर्कोलाई जोर सङ्ख्यामा। लामो साङ्लोको नियम यही हो।
    .task-3 = अब साँच्चैको खेल। 3×3 मा सुरु गर्नेलाई जोर सङ्ख्या चाहिन्छ, र सुरु तपाईंले गर्नुभएको हो। “साङ्लो” बटन थिच्नुहोस्: एउटा लामो साङ्लो छ। दोस्रो पनि पक्का बनाउने सुरक्षित धर्को कोर्नुहोस्।
    .moral-3 = दुई वटा लामो साङ्लो बने, त्यसैले पहिलो विपक्षीले खोल्नुपर्‍यो।
    .task-4 = यस पटक विपक्षीले सुरु गरेकाले तपाईंलाई बिजोर सङ्ख्या चाहिन्छ। एउटा लामो साङ्लो छ। दोस्रो बन्न नदिने सुरक्षित धर्को कोर्नुहोस्।
    .moral-4 = खाली कापीबाट खेल्दा, सुरु गर्नेलाई 3×3 र 5×5 मा जोर सङ्ख्या चाहिन्छ, अनि 4×4 र 6×6 मा बिजोर। घेरा गनिँदैन। खेल्दा तपाईंलाई कुन चाहिन्छ, “साङ्लो” बटनले देखाउँछ।
lesson-three-or-four = तीन वा चार जना खेल्दा
    .task-1 = तीन जना खेल्दै छन्। तपाईंको उपहार दोस्रो खेलाडीले पाउँछ। अनि दोस्रोले तेस्रोलाई, र तेस्रोले तपाईंलाई दिनैपर्छ। ठूलो साङ्लो घुमेर आफ्नै भागमा आउने बनाउनुहोस्।
    .moral-1 = तीन वा चार जना खेल्दा पकड कसैको टिक्दैन। आफूपछिको खेलाडीलाई सकेसम्म थोरै दिनुहोस्, र कसले कति पाउँछ, गन्नुहोस्।
lesson-pairs = जोडी खोल्ने
    .name = जोडी खोल्ने
    .idea = जोडीलाई बीचको धर्कोले काट्नुहोस्, ताकि त्यो फर्काउन नमिलोस्।
    .drill = कुनै धर्को सुरक्षित छैन। विपक्षीले फर्काउन नसक्ने गरी कोठा दिनुहोस्।
    .task-1 = कोचले बायाँतिरको जोडी तल्लो छेउबाट खोलेको छ। ती दुई कोठा लिए 4 कोठाको साङ्लो तपाईंले खोल्नुपर्छ। त्यसैले ती फर्काउनुहोस्: जोडीको अर्को छेउमा धर्को कोर्नुहोस्।
    .moral-1 = छेउबाट खोलिएको जोडी लामो साङ्लोजस्तै फर्काउन मिल्छ। त्यसैले अब कसले खोल्ने भन्ने तपाईंले रोज्न पाउनुभयो।
    .task-2 = अब माथि बायाँको जोडी तपाईंले दिनुपर्छ। कोचलाई त्यसरी रोज्ने मौका नदिनुहोस्। जोडीका दुई कोठाको बीचमा धर्को कोर्नुहोस्।
    .moral-2 = दुवै कोठाका तीन-तीन भुजा पुगेकाले फर्काउनै मिलेन। कोचले ती लिएर 6 कोठाको साङ्लो खोल्नुपर्‍यो।
    .task-3 = साँच्चैको खेल, र सुरक्षित धर्को बाँकी छैन। साङ्लोहरू हेर्न “साङ्लो” बटन थिच्नुहोस्। जोडी खोज्नुहोस्, र सही तरिकाले खोल्नुहोस्।
    .moral-3 = बीचबाट खोले तपाईं 12–4 ले जित्नुहुन्छ। जुनसुकै छेउबाट खोले कोचले फर्काउँछ, र तपाईं 4–12 ले हार्नुहुन्छ।
lesson-the-trade = छोटा साङ्लो गन्ने
    .name = साटासाट गन्ने
    .idea = छोटा साङ्लो सानोबाट सुरु गरी पालैपालो दिइन्छन्, त्यसैले खेल्नुअघि नै हिसाब गर्न सकिन्छ।
    .drill = कुनै धर्को सुरक्षित छैन, र पालो तपाईंको हो। छोटा साङ्लोबाट तपाईं कति कोठा पाउनुहुन्छ?
    .task-1 = कुनै धर्को सुरक्षित छैन, र पालो तपाईंको हो। एक वा दुई कोठाका छोटा साङ्लोको साटासाट हुन्छ: तपाईं सबैभन्दा सानो दिनुहुन्छ, कोचले त्यो लिएर त्यसपछिको तपाईंलाई दिन्छ, र यसरी नै चल्छ। यहाँ ती 1, 1 र 2 कोठाका छन्। तीमध्ये कति कोठा तपाईं पाउनुहुन्छ?
    .moral-1 = तपाईंले 1 दिनुभयो, 1 पाउनुभयो, अनि 2 दिनुभयो। त्यसपछि कोचले लामो साङ्लो खोल्नुपर्‍यो। छोटा साङ्लो बिजोर सङ्ख्यामा भए पहिले दिनेले पकड पाउँछ।
    .task-2 = एउटा जोडी थपियो: 1, 1, 2 र 2। फेरि पनि पहिले तपाईं नै दिनुहुन्छ। छोटा साङ्लोबाट तपाईं कति कोठा पाउनुहुन्छ?
    .moral-2 = तपाईंले 3 पाउनुभयो, तर त्यसपछि 10 कोठाको साङ्लो खोल्नुपर्‍यो। छोटा साङ्लो जोर सङ्ख्यामा भए पहिले दिनेले नै पहिले खोल्नुपर्छ।
    .task-3 = साँच्चैको खेल, र पालो तपाईंको। छोटा साङ्लोलाई सानोदेखि क्रममा राख्नुहोस्, अनि दोस्रो, चौथो गर्दै जोड्नुहोस्। तीबाट तपाईं कति कोठा पाउनुहुन्छ?
    .moral-3 = ती 1, 1, 1 र 2 थिए, त्यसैले तपाईंले 1 + 2 पाउनुभयो। सुरक्षित धर्को छँदै यो हिसाब गरे कसले खोल्नुपर्छ, थाहा हुन्छ। घेरा र दोबाटोले भने क्रम बदल्न सक्छन्।
lesson-worth-of-control = पकडको मोल
    .name = पकडको मोल
    .idea = हरेक लामो साङ्लोबाट 4 र हरेक घेराबाट 8 घटाएर सबै जोड्नुहोस्। अनि अन्तिमका लागि 4 थप्नुहोस्।
    .drill = तपाईंले खोल्नुपर्छ, त्यसैले पकड कोचको छ। बाँकी कोठामा कोचले कतिको अन्तरले जित्छ?
    .task-1 = तपाईंले खोल्नुपर्छ, त्यसैले पकड कोचको छ। पकड जोगाउन कोचले 2 कोठा फर्काउँछ: 5 कोठाको साङ्लोमा कोचलाई 3 र तपाईंलाई 2 पर्छ, अर्थात् कोचलाई 1 मात्र नाफा। त्यसैले साङ्लोको लम्बाइबाट 4 घटाए त्यसको मोल आउँछ। तर अन्तिम साङ्लो पूरै लिइने भएकाले 4 जोड्नुहोस्। कोचले कतिको अन्तरले जित्छ?
    .moral-1 = 1 + 1 + 4 = 6, र अङ्क 8–2 भयो।
    .task-2 = घेरामा पकड जोगाउन कोचले 4 कोठा फर्काउँछ, त्यसैले घेराको लम्बाइबाट 8 घटाए त्यसको मोल आउँछ। हरेक साङ्लोबाट 4 घटाएर त्यसमा जोड्नुहोस्, अनि अन्तिमका लागि 4 थप्नुहोस्। कोचले कतिको अन्तरले जित्छ?
    .moral-2 = 1 + 2 - 4 + 4 = 3। चार कोठाको घेरामा कोचले सबै कोठा छोड्नुपर्‍यो।
    .task-3 = घेरा मात्र छन् भने अन्तिममा पूरै लिइने पनि घेरा नै हुन्छ। त्यसैले अन्त्यमा 4 होइन, 8 जोड्नुहोस्। कोचले कतिको अन्तरले जित्छ?
    .moral-3 = 0 + 0 + 8 = 8। घेरा पनि छन् र हरेक साङ्लोमा 3 कोठा मात्र छन् भने 6 जोड्नुहोस्। योगफल 2 वा बढी आए यो हिसाब सधैँ ठ्याक्कै मिल्छ।
    .task-4 = साँच्चैको खेल, र तपाईंले खोल्नुपर्छ। लिइसकेका कोठा नगन्नुहोस्। बाँकी कोठामा कोचले कतिको अन्तरले जित्छ?
    .moral-4 = 1 - 2 + 4 = 3, त्यसैले कोचले 11 मध्ये 7 कोठा पायो। तपाईं 3 ले अगाडि हुनुहुन्थ्यो, त्यसैले खेल बराबरी भयो। यो पहिल्यै थाहा पाउन सकिन्थ्यो।
lesson-keeping-control = पकड जोगाउने कि नजोगाउने
    .name = पकड जोगाउने कि नजोगाउने
    .idea = बाँकीको मोल 2 भन्दा बढी भए मात्र साङ्लो फर्काउनुहोस्, र 4 भन्दा बढी भए मात्र घेरा।
    .drill = बाँकी कोठामा पकडको मोल कति छ, हिसाब गर्नुहोस्। अनि पकड जोगाउनुहोस्, वा सबै लिनुहोस्।
    .task-1 = तलको साङ्लो खोलिएको छ। बाँकी कोठामा पकडको मोल 2 भन्दा बढी भए मात्र यसका अन्तिम दुई कोठा फर्काउँदा फाइदा हुन्छ। बाँकी 3 कोठाको साङ्लो छ, जसको मोल 3 हो। त्यसैले एउटा कोठा लिनुहोस्, र दुई वटा फर्काउनुहोस्।
    .moral-1 = तपाईंले 4–2 ले जित्नुभयो। तीनै कोठा लिएको भए 3–3 हुन्थ्यो।
    .task-2 = अवस्था उस्तै छ, तर अब तीन-तीन कोठाका तीन वटा साङ्लो बाँकी छन्। हरेकको मोल 3 बाट 4 घटाएर आउँछ, अनि अन्तिमका लागि 4 जोडिन्छ। जम्मा 2 भन्दा बढी हुन्छ? दुई कोठा फर्काउनुहोस्, वा तीनै वटा लिनुहोस्।
    .moral-2 = बाँकीको मोल 1 मात्र थियो, त्यसैले तपाईंले तीनै कोठा लिएर पकड कोचलाई दिनुभयो।
    .task-3 = एउटा घेरा खोलिएको छ। बाँकीको मोल 4 भन्दा बढी भए मात्र चार कोठा फर्काउँदा फाइदा हुन्छ। ती फर्काउनुहोस्, वा छ वटै लिनुहोस्।
    .moral-3 = 3 कोठाको साङ्लोको मोल 3 हो: यसले दुई कोठाको घाटा पुर्छ, तर चारको पुर्दैन।
    .task-4 = साँच्चैको खेल। कोचले तलतिरको जोडी छेउबाट खोलेको छ। साङ्लो र घेराको मोल हिसाब गर्नुहोस्। अनि जोडी लिनुहोस्, वा फर्काउनुहोस्।
    .moral-4 = बाँकीको मोल 1 - 2 + 4 = 3 थियो, जुन 2 भन्दा बढी हो। फर्काएकाले हारिने खेल बराबरी भयो।
lesson-sacrifices = त्याग
    .name = त्याग
    .idea = बेलैमा एक-दुई कोठा दिएर लामो साङ्लोको जोर-बिजोर बदल्न सकिन्छ।
    .drill = जुन सुरक्षित धर्को कोरे पनि पकड गुम्छ। एक-दुई कोठा दिएर लामो साङ्लोको जोर-बिजोर बदल्नुहोस्। ती हेर्न “साङ्लो” बटन थिच्नुहोस्।
    .task-1 = 3×3 मा तपाईंले सुरु गर्नुभएकाले लामो साङ्लो जोर सङ्ख्यामा चाहिन्छ। माथिका दुई लहरमा दुई वटा बनिसके, र जुन सुरक्षित धर्को कोरे पनि तल्लो लहर तेस्रो बन्छ। त्यो लहर काटेर छोटो बनाउनुहोस्: त्यसको बीचको कोठा दिनुहोस्।
    .moral-1 = त्याग भनेको यही हो। एउटा कोठा दिँदा लामो साङ्लो दुई वटा नै रहे, त्यसैले कोचले खोल्नुपर्‍यो। तपाईंलाई जोर चाहिने कि बिजोर भन्ने कुरा त्यागले बदल्दैन।
    .task-2 = तपाईंलाई फेरि जोर सङ्ख्या चाहिन्छ, र शून्य पनि जोर हो। माथि बायाँमा एउटा लामो साङ्लो बन्दै छ। घेरा गनिँदैन: तल बायाँको कोठा दिनुहोस्, अनि त्यसमाथिका चार कोठा घेरा बन्छन्।
    .moral-2 = एउटा कोठा दिँदा साङ्लो घेरा बन्यो। त्यागले यिनै दुई तरिकाले जोर-बिजोर बदल्छ: साङ्लो काटेर छोटो बनाएर, वा त्यसलाई घेरा बनाएर।
    .task-3 = साँच्चैको खेल। 4×4 मा कोचले सुरु गरेकाले तपाईंलाई जोर सङ्ख्या चाहिन्छ। माथि एउटा लामो साङ्लो छ। तल्लो लहरका बीचका दुई कोठाबाट अरू दुई वटा साङ्लो माथितिर बढ्नेछन्। तीमध्ये एउटा कोठा दिएर त्यसको साङ्लो छोटो बनाउनुहोस्।
    .moral-3 = दुई वटा लामो साङ्लो रहे, र कोचले खोल्नुपर्‍यो। जुन सुरक्षित धर्को कोरेको भए पनि 4 कोठाले हार हुन्थ्यो।
lesson-price-of-control = पकडको खर्च
    .name = पकडको खर्च
    .idea = घेरा र 3 कोठाको साङ्लो भए पकड जोगाउन महँगो पर्छ। साङ्लो अझ लामा भए पकडले नाफा दिन्छ।
    .drill = पकड कसको हुने भन्ने अब कुनै धर्कोले बदल्दैन। “साङ्लो” बटन थिच्नुहोस्। जोर-बिजोर तपाईंको पक्षमा छ भने साङ्लो लम्ब्याउने सुरक्षित धर्को कोर्नुहोस्। छैन भने घेरा र 3 कोठाको साङ्लो बनाउनुहोस्।
    .task-1 = तपाईंले खोल्नुपर्छ। यी कोठा 6 कोठाका दुई वटा साङ्लो भएका भए कोचले 8 को अन्तरले जित्थ्यो। तर यहाँ तीन-तीन कोठाका दुई साङ्लो र एउटा घेरा छन्। हरेक साङ्लोमा 3 कोठा छन् र घेरा पनि छ, त्यसैले अन्तिमका लागि 6 जोड्नुहोस्। कोचले कतिको अन्तरले जित्छ?
    .moral-1 = -1 - 1 - 2 + 6 = 2। घेरा र 3 कोठाको साङ्लो फर्काउँदा पाइनेभन्दा गुम्ने धेरै हुन्छ। त्यसैले जोर-बिजोरमा हारेको खेलाडीलाई यस्तै चाहिन्छ।
    .task-2 = तपाईंले जोर-बिजोरमा हार्नुभयो: तपाईंले नै खोल्नुपर्नेछ। तल दायाँका चार कोठालाई लामो साङ्लोमा जोडिन नदिनुहोस्। तिनलाई थुनेर घेरा बनाउने सुरक्षित धर्को कोर्नुहोस्।
    .moral-2 = पकड कोचले पायो, तर त्यसको केही मोल भएन। तपाईंले 5–4 ले जित्नुभयो।
    .task-3 = यस पटक जोर-बिजोरमा तपाईंले जित्नुभएको छ, त्यसैले ठीक उल्टो चाहिन्छ। माथि एउटा लामो साङ्लो बन्दै छ। त्यसलाई सकेसम्म लामो बनाउने सुरक्षित धर्को कोर्नुहोस्।
    .moral-3 = 3 होइन, 6 कोठाको साङ्लो बन्यो। पकड आफ्नो छ भने साङ्लो लम्ब्याउनुहोस्, र घेरा बन्न नदिनुहोस्।
    .task-4 = साँच्चैको खेल, जसमा तपाईंले खोल्नुपर्नेछ। तल बायाँका छ वटा कोठा अझै घेरा बन्न सक्छन्। तिनलाई कापीको दायाँ आधा भागबाट छुट्याउने सुरक्षित धर्को कोर्नुहोस्।
    .moral-4 = यसले खेल बराबरीमा रोक्यो। अरू जुन धर्को कोरे पनि 4 वा बढी कोठाले हार हुन्थ्यो।
lesson-opening-4x4 = 4×4 मा खेलको सुरुवात
    .task-1 = दुवैले उत्तम खेलेमा 4×4 बराबरी हुन्छ, र पहिलो धर्को जुन कोरे पनि गलत हुँदैन। त्यसैले कस्तो आकार बनाउने, योजना गर्नुहोस्। तपाईंले सुरु गरे लामो साङ्लो बिजोर सङ्ख्यामा चाहिन्छ: एउटालाई बीचबाट लैजानुहोस्, र अर्को बन्ने ठाउँ नराख्नुहोस्। तपाईंको पालो दोस्रो भए दुई वटा चाहिन्छ: पर्खाल बनाउनुहोस्, जसको दुवैतिर एक-एक साङ्लो होस्।
    .task-2 = तपाईंले सुरु गर्नुभएकाले एउटा लामो साङ्लो चाहिन्छ। एउटा साङ्लो बीचबाट तल झरेको छ। त्यो हेर्न “साङ्लो” बटन थिच्नुहोस्। त्यसको तल्लो छेउ बायाँतिर मोड्नुहोस्, ताकि दोस्रो बन्न सक्ने ठाउँ त्यसैले ओगटोस्। एउटा धर्कोले मात्र जिताउँछ।
    .moral-2 = 8 कोठाको साङ्लो एउटा मात्र बन्यो, र त्यो कोचले खोल्नुपर्‍यो। बाँकी कुनाहरूमा अर्को बन्ने ठाउँ पुगेन।
    .task-3 = यस पटक तपाईंको पालो दोस्रो थियो, त्यसैले दुई वटा चाहिन्छ। एउटा लामो साङ्लो बीचमा र तलतिर फैलिएको छ। पर्खाल लगाएर त्यसलाई बायाँ भागबाट छुट्याउनुहोस्, ताकि त्यहाँ दोस्रो बन्न सकोस्।
    .moral-3 = दुई वटा लामो साङ्लो बने, र कोचले खोल्नुपर्‍यो। करिब दसौँ धर्कोदेखि गन्न थाल्नुहोस्, र हरेक धर्कोमा सोच्नुहोस्: यसले कापीका दुई भाग जोड्छ कि छुट्याउँछ?
lesson-opening-5x5 = 5×5 मा खेलको सुरुवात
    .task-1 = 5×5 मा सुरु गर्नेलाई लामो साङ्लो जोर सङ्ख्यामा चाहिन्छ। यति परसम्म कसैले गन्न सक्दैन, त्यसैले क्षेत्र हेरेर सोच्नुहोस्। पर्खालले कापीलाई क्षेत्रहरूमा बाँड्छ, र पाँच वा बढी कोठाको क्षेत्रमा प्रायः एउटा लामो साङ्लो बन्छ। आफूलाई चाहिने सङ्ख्या नआउन्जेल क्षेत्रहरू जोड्नुहोस् वा छुट्याउनुहोस्।
    .task-2 = तपाईंले सुरु गर्नुभएकाले जोर सङ्ख्या चाहिन्छ। “साङ्लो” बटन थिच्नुहोस्: तीन वटा लामो साङ्लो छन्। माथिल्लो किनारको एउटा धर्कोले तीमध्ये दुईलाई जोड्छ। अरू कुनैले जिताउँदैन।
    .moral-2 = 10 र 11 कोठाका दुई वटा लामो साङ्लो बने। ठूलो कापीमा साङ्लो निकै लामा हुन्छन्, त्यसैले जोर-बिजोरको मोल एक-दुई कोठाभन्दा धेरै बढी हुन्छ।
    .task-3 = तपाईंको पालो दोस्रो थियो, त्यसैले बिजोर सङ्ख्या चाहिन्छ। अहिलेसम्म दुई वटा लामो साङ्लो छन्। माथितिर यस्तो सुरक्षित धर्को कोर्नुहोस्, जसले तेस्रो पनि पक्का बनाओस्।
    .moral-3 = तीन वटा लामो साङ्लो बने, र कोचले खोल्नुपर्‍यो। कुनै सुरक्षित धर्कोले जोर-बिजोर मिलाउँदैन भने त्याग गर्ने ठाउँ खोज्नुहोस्। त्यो पनि नभए घेरा बनाउनुहोस्।
lesson-a-whole-game = एउटा पूरा खेल
    .task-1 = सुरु तपाईंले गर्ने भएकाले एउटा वा तीन वटा लामो साङ्लो चाहिन्छ। तपाईंका चार धर्को बीचको थोप्लोमा भेटिन्छन्। जोड चिह्नजस्तो त्यो आकारले कापीलाई चार भागमा बाँड्छ, र कुन-कुन भाग जोड्ने, तपाईं रोज्न सक्नुहुन्छ। कोचले भर्खरै माथिको पर्खाल पूरा गर्‍यो, र त्यो गल्ती थियो।
    .task-2 = माथि दुई वटा साङ्लो बन्नेछन्, कोचको पर्खालको दुवैतिर एक-एक। त्यसैले तल्लो आधा भागमा तपाईंलाई एउटा मात्र चाहिन्छ। त्यसलाई माथिका साङ्लोबाट अलग राख्नुहोस्: बायाँतिरको आफ्नो पर्खाल पूरा गर्नुहोस्।
    .moral-2 = जिताउने धर्को त्यही एउटा मात्र थियो।
    .task-3 = कोचले माथि बायाँको साङ्लो बनाउन थालेको छ। दायाँतिर अझै खुला छ, र त्यहाँबाट माथिको भाग तलकोसँग जोडिन सक्छ। पर्खाल पूरा गर्नुहोस्।
    .moral-3 = तीन क्षेत्र, र तीन वटा लामो साङ्लो: जोर-बिजोर तपाईंको पक्षमा भयो।
    .task-4 = तपाईंले तलको साङ्लो लामो नै राख्नुभयो। कोचले तपाईंलाई एउटा जोडी दियो, तर त्यसले जोर-बिजोर बदल्न सकेन। अब कुनै धर्को सुरक्षित छैन। छोटा साङ्लो गन्नुहोस्, र सकेसम्म थोरै दिनुहोस्।
    .moral-4 = छोटो साङ्लो एउटा थियो, अर्थात् बिजोर। त्यसैले अब कोचले खोल्नुपर्छ।
    .task-5 = कोचले 4 कोठाको साङ्लो खोलेको छ। त्यसबाहेक एउटा 4 कोठाको र एउटा 5 कोठाको साङ्लो बाँकी छन्। तिनको मोल हिसाब गर्नुहोस्, अनि पकड जोगाउनुहोस् वा सबै लिनुहोस्।
    .moral-5 = बाँकीको मोल 0 + 1 + 4 = 5 हो, जुन 2 भन्दा बढी छ। त्यसैले तपाईंले दुई कोठा फर्काउनुभयो।
    .task-6 = कोचले अर्को साङ्लो खोलेको छ। सकेसम्म धेरै कोठा पाउने गरी खेल सक्नुहोस्।
    .moral-6 = 11–5। पहिले जोर-बिजोरको योजना, त्यसलाई जोगाउने पर्खाल, त्यसपछि साटासाट, अनि अन्त्यसम्म पकड।

## The web page. It fills in the variables of these itself, so they cannot select on one.

web-title = डट्स एन्ड बक्सेस
web-title-your-turn = तपाईंको पालो · डट्स एन्ड बक्सेस
web-needs-script = सिटमा बस्न यो पेजलाई JavaScript चाहिन्छ।
web-too-old = यो ब्राउजर खेलका लागि धेरै पुरानो भयो। iOS 15, Chrome 87, Firefox 83 वा त्यसभन्दा नयाँ चाहिन्छ।
web-not-loaded = खेल लोड हुन सकेन। रिलोड गर्नुहोस्, वा अर्को ब्राउजरमा खोल्नुहोस्।
web-looking = टेबल खोज्दै… यस्तै देखिइरहे रिलोड गर्नुहोस्।
web-not-answering = टेबलबाट जवाफ आएन; फेरि प्रयास हुँदै छ…
web-new-table = आयोजकले नयाँ टेबल खोल्नुभयो
web-other-tab = यो टेबल अर्को ट्याबमा खुलेको छ
web-moved = तपाईंको सिट अर्को ब्राउजर वा डिभाइसमा सरेको छ
web-move = अर्को डिभाइसमा सर्ने
web-move-how = अर्को डिभाइसले यो स्क्यान गर्नुहोस्, वा लिङ्क अर्को ब्राउजरमा खोल्नुहोस्।
web-move-warning = यो जसले खोल्छ उसैले तपाईंको सिट पाउँछ, त्यसैले अरूलाई नदिनुहोस्।
web-move-link = तपाईंको सिटको लिङ्क
web-move-has-seat = त्यो टेबलमा यो ब्राउजरको सिट पहिल्यै छ, त्यसैले लिङ्क प्रयोग भएन
web-seat-kept = तपाईंको सिट राखिदिएको छ।
web-your-name = तपाईंको नाम
web-code = टेबलको कोड
web-sit = सिटमा बस्ने
web-sit-again = सिटमा फर्कने
web-sit-in-open-seat = खाली सिटमा बस्ने
web-watch = हेर्ने मात्र
web-pitch = दुई थोप्ला जोड्नुहोस्। कोठा बन्द गरे त्यो तपाईंको हुन्छ, अनि फेरि कोर्नुहोस्। सबैभन्दा धेरै कोठा लिनेले जित्छ।
web-players = खेलाडीहरू, पालोअनुसार
web-seconds-left = बाँकी सेकेन्ड
web-seconds = { $seconds } से.
web-board = थोप्लाहरू। एरो कीले एउटा धर्कोबाट अर्कोमा सार्छ, र Enter ले कोर्छ।
web-line-drawn = { $line }, { $name } ले कोरेको
web-line-beside-one = { $line }, खाली, छेउको कोठामा 4 मध्ये { $first } धर्को कोरिएको
web-line-beside-two = { $line }, खाली, छेउका कोठामा 4 मध्ये { $first } र { $second } धर्को कोरिएको
web-box = कोठा { $box }: { $name }
web-touch-to-draw = धर्को छुनुहोस्, वा दुई थोप्ला जोड्नुहोस्
web-click-to-draw = धर्कोमा क्लिक गर्नुहोस्, वा दुई थोप्ला जोड्नुहोस्
web-lift-to-draw = { $line } कोर्न औँला उठाउनुहोस्
web-lift-to-draw-detail = नकोर्ने भए पर सार्नुहोस्
web-next-dot = अब छेउको थोप्लो छान्नुहोस्
web-press-again = { $line } कोर्न फेरि थिच्नुहोस्
web-waiting-for-host = आयोजकको पर्खाइमा
web-offline = { status-offline }
web-closed = टेबल बन्द छ
web-closed-detail = आयोजकले फेरि खोल्नुभयो भने तपाईं आफैँ जोडिनुहुनेछ
web-save = रेकर्ड सेभ गर्ने
web-save-last = अघिल्लो खेल सेभ गर्ने
web-menu = मेनु
web-close = बन्द गर्ने
web-second-press = हरेक धर्को पक्का गरेर कोर्ने
web-turn-alert = मेरो पालोमा आवाज र भाइब्रेसन
web-last-lines = पछिल्ला धर्काहरू, नयाँ पहिले
web-chat-log = च्याट र खबर
web-chat = च्याट
web-chat-prompt = केही लेख्नुहोस्
web-chat-send = पठाउने
web-chat-unsent = अझै गएको छैन: { $message }
web-chat-too-fast = { refusal-too-much-chat }
web-help = कसरी खेल्ने
web-help-touch = दुई थोप्लाको बीचमा छुनुहोस्, एउटा थोप्लोबाट छेउको थोप्लोसम्म औँला तान्नुहोस्, वा एउटा थोप्लो छोएर छेउको थोप्लो छुनुहोस्। नकोर्ने भए औँला उठाउनुअघि पर सार्नुहोस्।
web-help-marks = “टाइमर” लेखिएको धर्को समय सकिएपछि कोरिएको हो। “सट्टामा” र “बाहिर” को अर्थ खेलाडीको सट्टा कम्प्युटरले खेलेको हो।
web-help-keyboard = किबोर्डमा Tab थिचेर थोप्लाहरूमा जानुहोस्, एरो कीले सार्नुहोस्, र Enter वा Space ले कोर्नुहोस्।
web-leave = टेबल छोड्ने
web-language-switch = भाषा
web-room = हल
web-to-room = हलमा जाने
web-invite = साथीहरूलाई यो स्क्यान गर्न वा लिङ्क खोल्न भन्नुहोस्
web-invite-link = यो टेबलको लिङ्क
web-share = सेयर गर्ने
web-copy = लिङ्क कपी गर्ने
web-copied = कपी भयो
web-review = समीक्षा
web-review-thinking = कोच सोच्दै छ…
web-terms = शब्दहरूको अर्थ
web-review-back = अघिल्लो धर्को
web-review-forward = अर्को धर्को
web-hint = सुझाव
web-hint-thinking = { hint-thinking }
web-chains = साङ्लो
web-why = किन?
web-try-again = फेरि प्रयास
web-lesson = पाठ
web-drills = अभ्यास
web-puzzles = पहेली
web-puzzles-about = साँच्चैका खेलका अवस्था, जहाँ झट्ट देखिने धर्कोले हराउँछ।
web-back = पछाडि
web-next = अर्को
web-done = सकियो
web-skip = सिधै अन्त्यमा
web-start-over = सुरुदेखि
web-play-again = फेरि देखाउने
web-playing-out = दुवै धर्को खेलेर हेर्दै…
web-answer = उत्तर दिने
web-your-answer = तपाईंको उत्तर, कोठामा
web-one-more = एक बढी
web-one-fewer = एक कम
web-mark-better = राम्रो धर्को
web-mark-worse = कमजोर धर्को
web-mark-hint = सुझाइएको धर्को
web-accuracy = { $number }% शुद्धता
web-graph-key = को अगाडि (फिका: अनुमान)  ▼ ठूलो गल्ती  ▽ चुक  • गहिरो
web-save-short = सेभ
web-coach-no-answer = कोचबाट जवाफ आएन; फेरि प्रयास गर्नुहोस्
web-no-review = समीक्षाका लागि आयोजकको कम्प्युटर चाहिन्छ, जुन अहिले बन्द छ वा सम्पर्कमा छैन। पछि हेर्न रेकर्ड सेभ गर्नुहोस्।
web-what-next = अर्को खेल
web-rematch-asked = फेरि खेल्ने अनुरोध आएको छ ›
web-learn = सिक्ने
web-help-about = नियम, जुक्ति र शब्द
web-rules = नियम
web-drawing = धर्को कोर्ने तरिका
web-tips = जुक्ति
web-play-now = अहिले नै खेल्ने
web-choose-game = तह, आकार र घडी छान्ने
web-with-others = अरूसँग
web-ladder = तह चढ्ने
web-ladder-about = सुझाव नलिई र धर्को नमेटी कुनै तहलाई जित्नुभयो भने त्यसमा ✓ लाग्छ।
web-level-beaten = { $name }, जितिसकेको
web-finished-games = सकिएका खेल
web-finished-game = सकिएको खेल
web-more-games = अघिल्ला खेल
web-remove = हटाउने
web-remove-finished = यो खेल हटाउने? यसको रेकर्ड यो ब्राउजरबाट मेटिन्छ।
web-remove-unfinished = यो खेल सूचीबाट हटाउने? यसको लिङ्कबाट आफ्नो सिटमा फर्कन भने मिल्छ।
web-keeps-nothing = यो ब्राउजरले कुकी र स्टोरेज रोकेको छ, त्यसैले रिलोड गर्दा सिट गुम्छ। पहिले सिट थियो भने आयोजकलाई खाली गरिदिन भन्नुहोस्।
web-previous-mistake = अघिल्लो गल्ती
web-next-mistake = अर्को गल्ती
web-previous-gift = अघिल्लो उपहार
web-next-gift = अर्को उपहार
web-room-not-answering = हलबाट जवाफ आएन; फेरि प्रयास हुँदै छ…
web-room-no-answer = हलले जवाफ दिएन; फेरि प्रयास गर्नुहोस्
web-room-code = हलको कोड
web-ok = ठीक छ
web-name-first = पहिले आफ्नो नाम लेख्नुहोस्
web-give-name = कक्षामा खेल्दै हुनुहुन्छ? आफ्नो नाम लेखेर “ठीक छ” थिच्नुहोस्। त्यति गरे पुग्छ: तपाईंको खेल आफैँ खुल्छ।
web-others-present = यहाँ भएका अरू: { $number }
web-your-games = तपाईंका खेल
web-sit-out = राउन्डबाट विश्राम लिने
web-back-to-game = आफ्नो खेलमा जानुहोस्
web-your-rounds = तपाईंका राउन्ड
web-games-to-watch = हेर्न मिल्ने खेल
web-place = स्थान
web-name = नाम
web-points = अङ्क
web-results = जित-बराबर-हार
web-byes = बाई
web-tie-break = टाइब्रेक
web-time = टाइमर वा घडी
web-your-turn = तपाईंको पालो
web-size = आकार (कोठामा)
web-play-computer = कम्प्युटरसँग खेल्ने
web-pass-round = यही फोनमा पालैपालो
web-play-friends = साथीहरूसँग खेल्ने
web-play-anyone = जो भेटिन्छ उसैसँग
web-someone-waiting = कोही अहिले पर्खँदै हुनुहुन्छ
web-level = तह
web-how-many = तपाईंसहित कति जना खेल्ने?
web-player = { unnamed-player }
web-play = खेल्ने
web-friends-how = साथीहरूलाई पठाउन लिङ्क र QR कोड पाउनुहुनेछ। सबै आएपछि खेल सुरु हुन्छ।
web-get-link = लिङ्क लिने
web-waiting = खेल्ने साथीको पर्खाइमा…
web-waiting-how = यो पेज खुलै राख्नुहोस्। खेल आफैँ खुल्छ।
web-cancel = रद्द गर्ने
web-nothing-here = यहाँ केही छैन। टेबल / मा छ
web-wrong-name = आयोजकको स्क्रिनमा देखिने लिङ्कबाट यो टेबल खोल्नुहोस्।
web-wrong-origin = टेबलको आफ्नै पेजबाट मात्र जोडिन मिल्छ।
