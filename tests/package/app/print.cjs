require('./entries.js');

const modules = {
  lightkem: require('lightkem'),
  keys: require('lightkem/keys'),
  sealing: require('lightkem/seal'),
};
require('./exchange.js')
  .exchangeAll(modules)
  .then((report) => console.log(JSON.stringify(report)));
