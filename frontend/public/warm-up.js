// The first use of Intl is slow on a phone. It is made here, while the main script is on its way.
new Intl.PluralRules(document.documentElement.lang).select(1);
new Intl.NumberFormat(document.documentElement.lang).format(1);
